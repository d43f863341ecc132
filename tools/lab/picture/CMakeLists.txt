find_package(PNG 1.6 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET GLOBAL cgif)

life_module(picture
    SOURCES draw.cpp gif.cpp plot.cpp png.cpp
    USES core
    LIBRARIES PkgConfig::CGIF PNG::PNG)
