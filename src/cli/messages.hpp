// How the tool fails and warns.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "../job/words.hpp"

namespace cli {

using job::decimal;
using job::in_quotes;
using job::lower_case;
using job::printable;

// Ends the tool with status 1.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The command line cannot be understood. Ends the tool with status 2.
struct UsageError : Failure {
    using Failure::Failure;
};

// Throws a job's problem, if there is one, as one of these two.
void require(const std::optional<job::Problem>& problem);

// As in "1 part" and "2 parts".
std::string counted(std::size_t count, const std::string& noun);

// Writes to standard output.
void print(std::string_view text);
// Writes one line to standard error.
void report(const std::string& message);
void warn(const std::string& message);
// Says what the tool chose by itself.
void note(const std::string& message);

}  // namespace cli
