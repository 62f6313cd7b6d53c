#include "platform.hpp"

#include "../job/words.hpp"

std::string cli::extension_of(const std::string& name) { return job::lower_case(from_path(to_path(name).extension())); }

#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

// main's own arguments are in the ANSI code page, which has few of Unicode's characters.
std::vector<std::string> cli::start_console(int count, char** /*arguments*/) {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdin), _O_BINARY);
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int at = 1; wide != nullptr && at < count; ++at) words.push_back(from_path(wide[at]));
    LocalFree(wide);
    return words;
}

#else

std::vector<std::string> cli::start_console(int count, char** arguments) {
    return {arguments + (count > 0 ? 1 : 0), arguments + count};
}

#endif
