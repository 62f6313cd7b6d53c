// Checks settings against each other, and puts the library's errors in the user's terms.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format.hpp"
#include "settings.hpp"

namespace job {

// Settings that cannot go together, or with the format.
std::optional<Problem> find_contradiction(const Settings& settings, Format format);

// Settings that have no effect, or that spoil a file of that format.
std::vector<Warning> find_doubts(const Settings& settings, Format format, bool is_drawing);

// To follow the message of a limit: the length that is out of all proportion to the text, if there is one.
std::string name_vast_length(const Settings& settings, float em_size);

// An ErrorCode::bad_option, with flags in place of the library's fields, the value given, and a value that would do.
Problem explain_bad_option(const gm::Error& error, const Settings& settings);

}  // namespace job
