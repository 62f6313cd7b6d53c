// The one table of flags, from which both the parser and the help are made.
#pragma once

#include <span>
#include <string_view>

#include "flag_value.hpp"
#include "settings.hpp"

namespace cli {

struct Flag {
    std::string_view name;
    std::string_view form;  // of its value; empty if it takes none
    std::string_view help;
    void (*apply)(Settings&, const FlagValue&);
};

struct FlagGroup {
    std::string_view heading;
    std::span<const Flag> flags;
};

std::span<const FlagGroup> flag_groups();

}  // namespace cli
