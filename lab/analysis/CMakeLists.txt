life_module(analysis SOURCES statistics.cpp USES engine)
