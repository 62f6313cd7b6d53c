// Counts the allocations of the program that runs the documentation's code.
#pragma once

#include <cstddef>

// The calls so far of operator new and malloc, the library's among them.
std::size_t allocation_count();
