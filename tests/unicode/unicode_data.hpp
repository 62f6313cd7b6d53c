// Reads the files of Debian's unicode-data, and runs the library's Unicode functions on strings.
#pragma once

#include <boost/test/unit_test.hpp>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <glyphmesh/core/array.hpp>
#include <glyphmesh/text/unicode/properties.hpp>
#include <string>
#include <type_traits>
#include <vector>

namespace unicode_data {

inline constexpr char32_t code_points = 0x11'0000;

// The lines of a file, without comments and blank lines.
inline std::vector<std::string> lines(const std::string& name) {
    const std::string path = "/usr/share/unicode/" + name;
    std::ifstream file(path);
    BOOST_REQUIRE_MESSAGE(file.is_open(), path + " is missing: install unicode-data");
    std::vector<std::string> kept;
    for (std::string line; std::getline(file, line);) {
        line = line.substr(0, line.find('#'));
        if (!line.empty()) kept.push_back(line);
    }
    return kept;
}

// The parts between separators, without the blanks around them.
inline std::vector<std::string> split(const std::string& line, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
        end = line.find(separator, start);
        std::string& part = parts.emplace_back(line, start, end - start);
        part.erase(part.find_last_not_of(" \t") + 1);
        part.erase(0, part.find_first_not_of(" \t"));
    }
    return parts;
}

// Numbers between spaces. The `x` that stands for a removed character's level is skipped.
inline std::vector<std::uint32_t> numbers(const std::string& field, int base) {
    std::vector<std::uint32_t> values;
    for (const char* next = field.c_str(); *next != 0;) {
        if (*next == ' ' || *next == 'x') {
            ++next;
            continue;
        }
        char* end = nullptr;
        values.push_back(static_cast<std::uint32_t>(std::strtoul(next, &end, base)));
        if (end == next) BOOST_FAIL("not a list of numbers: " + field);
        next = end;
    }
    return values;
}

inline std::u32string characters(const std::string& field) {
    const std::vector<std::uint32_t> values = numbers(field, 16);
    return {values.begin(), values.end()};
}

// One line of a file that gives a property to a range of code points.
struct Range {
    char32_t first;
    char32_t last;
    std::string value;
};

inline std::vector<Range> ranges(const std::string& name) {
    std::vector<Range> all;
    for (const std::string& line : lines(name)) {
        const std::vector<std::string> fields = split(line, ';');
        const std::vector<std::string> ends = split(fields[0], '.');
        all.push_back({characters(ends.front())[0], characters(ends.back())[0], fields[1]});
    }
    return all;
}

template <class Container>
auto slice_of(Container& items) {
    using Item = std::remove_pointer_t<decltype(items.data())>;
    return glyphmesh::detail::Slice<Item>{items.data(), static_cast<std::uint32_t>(items.size())};
}

inline std::vector<glyphmesh::detail::unicode::Properties> properties_of(const std::u32string& text) {
    std::vector<glyphmesh::detail::unicode::Properties> properties;
    properties.reserve(text.size());
    for (const char32_t character : text) properties.push_back(glyphmesh::detail::unicode::properties_of(character));
    return properties;
}

template <class String>
String repeated(const String& part, std::size_t count) {
    String whole;
    for (std::size_t done = 0; done < count; ++done) whole += part;
    return whole;
}

// Long enough that a quadratic algorithm would not finish.
inline constexpr std::size_t endless = 300'000;

}  // namespace unicode_data
