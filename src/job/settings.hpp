// What a job is asked for, and the one table of named settings that the tool, the C interface and the web page share.
#pragma once

#include <functional>
#include <glyphmesh/api/element.hpp>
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
    friend bool operator==(const AxisSetting&, const AxisSetting&) = default;
};

// Of a variable font. The axes are set on top of the instance.
struct Variation {
    std::optional<std::string> instance{};
    std::vector<AxisSetting> axes{};
    friend bool operator==(const Variation&, const Variation&) = default;
};

// Those of one element. The first element's also hold those of Recipient::whole, as the library's Options do.
struct Settings {
    // As they were given. defaults.hpp fills in the rest, once the fonts and the format are known.
    gm::Options options{};
    std::vector<gm::Vec2> bevel_points{};
    std::vector<gm::PathStep> path{};
    std::string features{};
    std::string language{};
    std::optional<bool> merge{};
    bool markup = false;
    float work_allowance = 1;
    bool in_millimetres = false;  // Whatever the format and the units, as for the picture of a print.

    std::optional<gm::Rectangle> rectangle{};
    std::optional<gm::Circle> circle{};
    float turn = 0;
    gm::Vec2 at{};
    float lift = 0;
    bool cut = false;

    Variation variation{};

    gm::SceneColours colours{};
    std::optional<gm::ColourGlyphs> colour_glyphs{};
    std::optional<int> palette{};
    bool glyph_nodes = false;
    bool part_materials = false;
    gm::ThreeMfOptions three_mf{};

    // The last value of each setting that was given, by name.
    std::map<std::string_view, std::string> given{};

    // Its source is a rectangle or a circle.
    [[nodiscard]] bool is_figure() const { return rectangle || circle; }
};

struct Request {
    std::vector<Settings> elements = std::vector<Settings>(1);  // Never empty.

    [[nodiscard]] const Settings& whole() const { return elements.front(); }
    // Where a setting for that recipient is kept, if it is given now.
    Settings& holder(Recipient recipient) { return recipient == Recipient::whole ? elements.front() : elements.back(); }
    [[nodiscard]] bool has_several() const { return elements.size() > 1; }
    // Whether it takes a gm::Model. If not, its one source goes to the library as it is.
    [[nodiscard]] bool is_model() const;
};

struct GivenLength {
    std::string setting;
    std::string words;  // As a message shows it.
    Length length;
};

std::span<const Group<Settings>> setting_groups();

// The name of the setting behind one of the library's fields. Empty if there is none.
std::string_view setting_for(gm::Field field);

// Whether a setting is not one element's own.
bool is_of_whole(std::string_view name);

std::vector<GivenLength> given_lengths(const Settings& settings);

// As on a command line: "--bevel 0.11".
std::string as_given(const Settings& settings, std::string_view name);

// As in `element 3 (--circle 4)`, for index 2. `text` is shown if the settings name no other source.
std::string name_element(std::size_t index, const Settings& settings, std::string_view text = {});

// The problem of an element after the first that was given nothing to mesh.
Problem lacks_source(std::size_t index);

// A switch takes no `value`. After a problem, the request is as it was.
std::optional<Problem> set(Request& request, std::string_view name, std::optional<std::string_view> value);

}  // namespace job
