// A desktop as the board, to make the output that the microcontroller must match.
#include <cstdio>

#include "board.hpp"

void print(const char* text) { std::fputs(text, stdout); }

int main() { return run_firmware() ? 0 : 1; }
