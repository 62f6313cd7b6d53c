// What a job is asked for, and the one table of named settings that the tool, the C interface and the web page share.
#pragma once

#include <functional>
#include <glyphmesh/api/options.hpp>
#include <glyphmesh/io/encode/3mf.hpp>
#include <glyphmesh/io/scene.hpp>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "setting.hpp"

namespace job {

struct AxisSetting {
    std::string tag;
    float value = 0;
};

struct Settings {
    // As they were given. defaults.hpp fills in the rest, once the fonts and the format are known.
    gm::Options options{};
    std::vector<gm::Vec2> bevel_points{};
    std::string features{};
    std::string language{};
    std::optional<bool> merge{};
    bool markup = false;
    float work_allowance = 1;
    bool in_millimetres = false;  // Whatever the format and the units, as for the picture of a print.

    std::optional<std::string> instance{};
    std::vector<AxisSetting> axes{};

    gm::SceneColours colours{};
    std::optional<gm::ColourGlyphs> colour_glyphs{};
    std::optional<int> palette{};
    bool glyph_nodes = false;
    bool part_materials = false;
    gm::ThreeMfOptions three_mf{};

    // The last value of each setting that was given, by name.
    std::map<std::string_view, std::string> given{};
};

struct GivenLength {
    std::string setting;
    std::string words;  // As a message shows it.
    Length length;
};

std::span<const Group<Settings>> setting_groups();

// The name of the setting behind one of the library's fields. Empty if there is none.
std::string_view setting_for(gm::Field field);

std::vector<GivenLength> given_lengths(const Settings& settings);

// As on a command line: "--bevel 0.11".
std::string as_given(const Settings& settings, std::string_view name);

// A switch takes no `value`. After a problem, the settings are as they were.
std::optional<Problem> set(Settings& settings, std::string_view name, std::optional<std::string_view> value);

}  // namespace job
