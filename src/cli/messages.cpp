#include "messages.hpp"

#include <cstdio>

namespace cli {

void require(const std::optional<job::Problem>& problem) {
    if (problem && problem->is_misuse) throw UsageError(problem->message);
    if (problem) throw Failure(problem->message);
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Failure("cannot write to standard output");
    }
}

void report(const std::string& message) { std::fprintf(stderr, "glyphmesh: %s\n", message.c_str()); }

void warn(const std::string& message) { report("warning: " + message); }

void note(const std::string& message) { report("note: " + message); }

}  // namespace cli
