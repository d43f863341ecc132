#pragma once

namespace life::benchmarks {

// Times 1,024 generations of a 16384x16384 torus on the direct and the gpu engine, and prints both
// rates. Throws Error if they reach different cells. With no OpenCL device it says so instead.
void race_gpu();

}  // namespace life::benchmarks
