// What a job says when it fails or has doubts. The tool, the C interface and the web page show the same words.
#pragma once

#include <cstddef>
#include <glyphmesh/api/result.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace job {

namespace gm = glyphmesh;

struct Problem {
    gm::ErrorCode code = gm::ErrorCode::bad_option;
    std::string setting{};  // The name of the setting at fault, or empty.
    std::string message{};
    bool is_misuse = false;   // The request is malformed, whatever the font and the text.
    std::size_t element = 0;  // The index of the element at fault.
};

struct Warning {
    std::string setting{};  // The name of the setting that it is about, or empty.
    std::string message{};
    bool is_idle = false;     // It says that the setting has no effect, which it may have on another file.
    std::size_t element = 0;  // The index of the element that has the setting.
};

inline Problem problem_of(const gm::Error& error) { return {error.code(), "", error.message()}; }

inline Problem misuse(std::string_view setting, std::string message) {
    return {gm::ErrorCode::bad_option, std::string(setting), std::move(message), true};
}

// How a message spells a setting.
inline std::string as_flag(std::string_view setting) { return "--" + std::string(setting); }

}  // namespace job
