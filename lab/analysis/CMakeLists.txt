life_module(analysis
    SOURCES history.cpp identify.cpp statistics.cpp
            detail/census.cpp detail/gun.cpp detail/object.cpp detail/tracker.cpp
    USES engine)
