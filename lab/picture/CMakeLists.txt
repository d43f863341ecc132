life_module(picture SOURCES plot.cpp USES core)
