// How the tool fails and warns, and how it shows the user's text in a message.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cli {

// Ends the tool with status 1.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The command line cannot be understood. Ends the tool with status 2.
struct UsageError : Failure {
    using Failure::Failure;
};

// Writes to standard output.
void print(std::string_view text);
// Writes one line to standard error.
void report(const std::string& message);
void warn(const std::string& message);

// With control characters and bytes that are not UTF-8 spelled out, so that a terminal shows them as text.
std::string printable(std::string_view text);
std::string in_quotes(std::string_view text);

// Changes only A to Z.
std::string lower_case(std::string text);

// The character at a byte offset, as in `"é" (U+00E9)`.
std::string describe_character(std::string_view text, std::size_t offset);

// The shortest decimal that reads back as the same number, with no exponent.
std::string decimal(float number);

}  // namespace cli
