// Guesses what was meant by a word that is taken for a text.
#pragma once

#include <optional>
#include <string>

namespace cli {

// For a word that may be a mistyped flag, a file's name, or a text with "\n" for a line end: what to type instead.
std::optional<std::string> hint_for_text(const std::string& word);

// To follow the refusal of a second text.
std::string hint_for_two_texts(const std::string& first, const std::string& second);

}  // namespace cli
