// Where an operating system keeps its fonts, and what a font file says of its faces.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "../core/budget.hpp"
#include "../core/function_ref.hpp"
#include "../core/limits.hpp"
#include "../font/design_space.hpp"
#include "../font/name.hpp"
#include "../font/sfnt.hpp"

namespace glyphmesh {

/// One style of an installed family. To use it, read the file, pass `face_index` to Font::open and then, if there is
/// one, `instance` to Font::with_instance.
struct InstalledFont {
    std::filesystem::path path{};
    std::uint32_t face_index = 0;
    std::optional<std::uint32_t> instance{};
    std::string family{};
    std::string style{};
    int weight = 400;     ///< 400 is regular and 700 bold.
    bool italic = false;  ///< Italic or oblique.
};

namespace detail {

enum class OperatingSystem : std::uint8_t { unix_like, mac, windows };

#if defined(_WIN32)
inline constexpr OperatingSystem this_system = OperatingSystem::windows;
#elif defined(__APPLE__)
inline constexpr OperatingSystem this_system = OperatingSystem::mac;
#else
inline constexpr OperatingSystem this_system = OperatingSystem::unix_like;
#endif

// Empty if the variable is not set.
inline std::filesystem::path path_from_environment(const char* name) {
#if defined(_WIN32)  // the narrow call would lose the letters of a user's name that the code page lacks
    const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
#else
    const char* value = std::getenv(name);
#endif
    return value != nullptr ? value : std::filesystem::path();
}

// The user's own folders come first.
inline std::vector<std::filesystem::path> font_folders(OperatingSystem system,
                                                       FunctionRef<std::filesystem::path(const char*)> variable) {
    std::vector<std::filesystem::path> folders;
    const auto add = [&](const std::filesystem::path& base, const char* rest) {
        if (!base.empty()) folders.push_back(base / rest);
    };
    if (system == OperatingSystem::windows) {
        add(variable("LOCALAPPDATA"), "Microsoft/Windows/Fonts");
        add(variable("WINDIR"), "Fonts");
    } else if (system == OperatingSystem::mac) {
        for (const std::filesystem::path& base : {variable("HOME"), {"/"}, {"/System"}}) add(base, "Library/Fonts");
    } else {
        add(variable("XDG_DATA_HOME"), "fonts");
        if (variable("XDG_DATA_HOME").empty()) add(variable("HOME"), ".local/share/fonts");
        add(variable("HOME"), ".fonts");
        const std::string shared = variable("XDG_DATA_DIRS").string() + ":/usr/local/share:/usr/share:";
        for (std::size_t start = 0; start < shared.size(); start = shared.find(':', start) + 1) {
            add(shared.substr(start, shared.find(':', start) - start), "fonts");
        }
    }
    return folders;
}

inline bool has_font_extension(const std::filesystem::path& path) {
    std::filesystem::path::string_type extension = path.extension().native();
    for (auto& letter : extension) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    const std::filesystem::path lower(extension);
    return lower == ".ttf" || lower == ".otf" || lower == ".ttc" || lower == ".otc";
}

// Adds the font files in and below a folder, in the order of their names. Links are followed, but no folder twice.
inline void find_font_files(const std::filesystem::path& folder, std::set<std::filesystem::path>& seen,
                            std::vector<std::filesystem::path>& files) {
    std::error_code failure;
    if (!seen.insert(std::filesystem::canonical(folder, failure)).second || failure) return;
    std::set<std::filesystem::path> entries;
    for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        entries.insert(entry->path());
    }
    for (const std::filesystem::path& entry : entries) {
        const std::filesystem::file_status status = std::filesystem::status(entry, failure);
        if (std::filesystem::is_directory(status)) find_font_files(entry, seen, files);
        if (std::filesystem::is_regular_file(status) && has_font_extension(entry)) files.push_back(entry);
    }
}

// Names are compared without ASCII case, spaces, hyphens or underscores.
inline std::string name_key(std::string_view name) {
    std::string key;
    for (const char letter : name) {
        if (letter == ' ' || letter == '-' || letter == '_') continue;
        key += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return key;
}

struct InstalledStyle {
    InstalledFont font;
    int width = 100;  // in per cent of the normal width
};

struct InstalledFace {
    std::set<std::string> other_families;  // the keys of its old and its translated family names
    std::vector<InstalledStyle> styles;    // its own, and then its named instances
};

// Reads only a file's directories and the tables that describe a face. What cannot be read is passed over.
class FontFileScanner {
public:
    explicit FontFileScanner(const std::filesystem::path& path) : path_(path), file_(path, std::ios::binary) {}

    void scan(std::vector<InstalledFace>& faces) {
        const Buffer header = read(0, 12);
        if (!is_collection(file_bytes(header))) return scan_face(0, 0, faces);
        const Buffer offsets = read(12, std::uint64_t{4} * file_bytes(header).u32(8));
        for (std::uint32_t index = 0; index < offsets.size() / 4 && !budget_.exhausted(); ++index) {
            scan_face(file_bytes(offsets).u32(4 * index), index, faces);
        }
    }

private:
    using Buffer = std::vector<unsigned char>;
    static constexpr std::uint32_t entry_cost = 1024;  // of a seek, or of keeping a name or a style

    // All of the bytes, or none.
    Buffer read(std::uint64_t at, std::uint64_t size) {
        if (size == 0 || !budget_.spend(entry_cost + size)) return {};
        Buffer bytes(static_cast<std::size_t>(size));
        file_.clear();
        file_.seekg(static_cast<std::streamoff>(at));
        if (!file_.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) bytes.clear();
        return bytes;
    }

    void scan_face(std::uint64_t at, std::uint32_t index, std::vector<InstalledFace>& faces) {
        const Buffer header = read(at, 12);
        if (!is_sfnt_version(file_bytes(header).u32(0))) return;
        const Buffer directory = read(at + 12, std::uint64_t{table_record_size} * file_bytes(header).u16(4));
        const auto record = [&](Tag name) { return find_table_record(file_bytes(directory), name); };
        const auto table = [&](Tag name) { return read(record(name).u32(8), record(name).u32(12)); };
        if (record(tag("glyf")).empty() && record(tag("CFF ")).empty() && record(tag("CFF2")).empty()) return;

        const Buffer name_table = table(tag("name"));
        const Bytes names = file_bytes(name_table);
        InstalledStyle own{{path_, index, {}, family_name(names).c_str(), style_name(names).c_str()}};
        if (own.font.family.empty()) return;
        const Buffer os2 = table(tag("OS/2"));
        const Buffer head = table(tag("head"));
        describe(file_bytes(os2), file_bytes(head), own);

        InstalledFace face{other_families(names), {own}};
        const Buffer fvar = table(tag("fvar"));
        const DesignSpace space(file_bytes(fvar));
        for (std::uint32_t instance = 0; instance < space.instance_count(); ++instance) {
            if (!budget_.spend(entry_cost + name_count(names))) break;
            face.styles.push_back(own);
            describe(space, instance, names, face.styles.back());
        }
        faces.push_back(std::move(face));
    }

    std::set<std::string> other_families(Bytes names) {
        std::set<std::string> keys;
        for (std::uint32_t index = 0; index < name_count(names); ++index) {
            const Bytes record = name_record(names, index);
            const bool is_family = record.u16(6) == family_id || record.u16(6) == old_family_id;
            if (!is_family || name_rank(record) == 0 || !budget_.spend(entry_cost + record.u16(8))) continue;
            keys.insert(name_key(read_name(names, record).view()));
        }
        return keys;
    }

    static void describe(Bytes os2, Bytes head, InstalledStyle& style) {
        static constexpr int widths[] = {100, 50, 62, 75, 87, 100, 112, 125, 150, 200};
        const std::uint32_t mac_style = head.u16(44);
        const auto weight = static_cast<int>(os2.u16(4));
        // Some old fonts count weights from 1 to 9.
        style.font.weight = weight == 0 ? ((mac_style & 1U) != 0 ? 700 : 400) : weight < 10 ? 100 * weight : weight;
        style.font.italic = (os2.u16(62) & 0x201U) != 0 || (mac_style & 2U) != 0;
        style.width = widths[os2.u16(6) <= 9 ? os2.u16(6) : 0];
    }

    static void describe(const DesignSpace& space, std::uint32_t instance, Bytes names, InstalledStyle& style) {
        style.font.instance = instance;
        style.font.style = find_name(names, space.instance_name_id(instance)).view();
        for (std::uint32_t axis = 0; axis < space.axis_count(); ++axis) {
            const Tag name = space.axis(axis).name;
            const auto value = static_cast<int>(round_shift(space.instance_value(instance, axis), 16));
            if (name == tag("wght")) style.font.weight = value;
            if (name == tag("wdth")) style.width = value;
            if ((name == tag("ital") || name == tag("slnt")) && value != 0) style.font.italic = true;
        }
    }

    std::filesystem::path path_;
    std::ifstream file_;
    Budget budget_{limits::font_scan_bytes};
};

}  // namespace detail
}  // namespace glyphmesh
