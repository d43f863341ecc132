life_module(core SOURCES memory.cpp pattern.cpp rule.cpp soup.cpp topology.cpp)
