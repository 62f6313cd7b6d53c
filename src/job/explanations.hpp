// Puts the library's errors in the user's terms.
#pragma once

#include <string>

#include "settings.hpp"

namespace job {

// To follow the message of a limit: the length that is out of all proportion to the text, if there is one.
std::string name_vast_length(const Settings& settings, float em_size);

// An ErrorCode::bad_option, with flags in place of the library's fields, the value given, and a value that would do.
// `settings` are those that hold the field at fault.
Problem explain_bad_option(const gm::Error& error, const Settings& settings, const Settings& whole);

}  // namespace job
