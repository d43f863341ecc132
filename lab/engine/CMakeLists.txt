life_module(engine SOURCES board.cpp reference_board.cpp USES core)
