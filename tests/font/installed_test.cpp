// Finding fonts by name, in folders that the tests fill.
#include <boost/test/unit_test.hpp>

#include <glyphmesh/io/font_file.hpp>
#include <glyphmesh/io/installed_fonts.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "support/font_builder.hpp"
#include "support/font_reference.hpp"
#include "support/fonts.hpp"
#include "support/scratch.hpp"

BOOST_AUTO_TEST_SUITE(font_installed)

namespace gm = glyphmesh;
using namespace support::build;

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

Tables face(const std::u16string& family, const std::u16string& style, int weight = 400, bool italic = false,
            int width = 5) {
    Tables tables = truetype_font({square_glyph(9)});
    tables["name"] =
        name_table({{1, family + u" " + style + u" Old"}, {1, u"\u660E" + family, 0x411}, {16, family}, {17, style}});
    tables["OS/2"] = u16({4, 0, weight, width}) + zeros(54) + u16({italic ? 1 : 0}) + zeros(32);
    return tables;
}

struct Folder : support::Scratch {
    void add(const fs::path& name, const Data& file) const {
        fs::create_directories(path(name).parent_path());
        write(name, {file.begin(), file.end()});
    }
    [[nodiscard]] gm::InstalledFonts fonts() const { return gm::InstalledFonts(std::vector{path()}); }
};

BOOST_AUTO_TEST_CASE(the_nearest_style_is_found) {
    const Folder folder;
    folder.add("a.ttf", face(u"Sans", u"Condensed", 400, false, 3).file());
    folder.add("b.ttf", face(u"Sans", u"Caption").file());
    folder.add("deep/er/c.TTF", face(u"Sans", u"Regular").file());
    folder.add("d.ttc", collection({face(u"Sans", u"Light", 3), face(u"Sans", u"Bold", 700),
                                    face(u"Sans", u"Italic", 400, true)}));
    const gm::InstalledFonts fonts = folder.fonts();
    BOOST_CHECK(fonts.find("Sans")->path == folder.path("deep/er/c.TTF"));
    for (const auto& [weight, style] : std::map<int, std::string>{
             {1, "Light"}, {390, "Light"}, {400, "Regular"}, {500, "Regular"}, {510, "Bold"}, {1000, "Bold"}}) {
        BOOST_CHECK_EQUAL(fonts.find("Sans", {weight})->style, style);
    }
    BOOST_CHECK_EQUAL(fonts.find("Sans", {700, true})->face_index, 2U);
    BOOST_CHECK_EQUAL(fonts.find("sans-BOLD")->style, "Bold");
    BOOST_CHECK_EQUAL(fonts.find("Sans Condensed Old")->style, "Condensed");
    BOOST_CHECK_EQUAL(fonts.find("\xE6\x98\x8ESans", {700})->style, "Bold");
    BOOST_CHECK(support::fails_with(fonts.find("Sans", {0}), gm::ErrorCode::bad_option));
    BOOST_CHECK(support::fails_with(fonts.find("Sans", {1001}), gm::ErrorCode::bad_option));
}

BOOST_AUTO_TEST_CASE(a_named_instance_is_found_and_opens) {
    const gm::InstalledFonts fonts(std::vector<fs::path>{support::font_path("")});
    const gm::Result<gm::InstalledFont> found = fonts.find("Inter", {700, true});
    BOOST_REQUIRE(found && found->instance);
    BOOST_CHECK(found->style == "Bold Italic" && found->weight == 700 && found->italic);
    const std::vector<std::byte> bytes = *gm::read_font_file(found->path);
    const gm::Font font = *gm::Font::open(bytes, found->face_index);
    BOOST_CHECK_EQUAL(gm::detail::fingerprint(*font.with_instance(*found->instance)),
                      gm::detail::fingerprint(*font.with_axis("wght", 700)->with_axis("slnt", -10)));
    BOOST_CHECK(!fonts.find("Inter")->instance);
    BOOST_CHECK_EQUAL(fonts.find("TeX Gyre Pagella")->path.filename(), "texgyrepagella-regular.otf");
}

BOOST_AUTO_TEST_CASE(an_unknown_family_has_near_names) {
    const gm::InstalledFonts fonts(std::vector<fs::path>{support::font_path("")});
    BOOST_CHECK(support::fails_with(fonts.find("Dejavoo Sans"), gm::ErrorCode::font_not_found));
    BOOST_CHECK(support::fails_with(fonts.find(""), gm::ErrorCode::font_not_found));
    BOOST_CHECK(fonts.similar_families("Dejavoo Sans") == Names{"DejaVu Sans"});
    BOOST_CHECK(fonts.similar_families("dejavu") == (Names{"DejaVu Sans", "DejaVu Serif"}));
    BOOST_CHECK(fonts.similar_families("Wingdings").empty());
    BOOST_CHECK_EQUAL(fonts.similar_families("s").size(), 5U);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_used_is_left_out) {
    const Folder folder;
    folder.add("z.otf", face(u"alpha", u"Regular").file());
    folder.add("y.ttf", face(u"Beta", u"Regular").file());
    folder.add("x.ttf", face(u"Beta", u"Bold").file());
    folder.add("notes.txt", face(u"Text", u"Regular").file());
    Tables bitmaps = face(u"Emoji", u"Regular");
    bitmaps.erase("glyf");
    folder.add("emoji.ttf", bitmaps.file());
    folder.add("huge.ttc", ascii("ttcf") + u32({0x10000, -1}));
    for (Data cut = collection({face(u"Beta", u"Cut")}); !cut.empty();
         cut.erase(cut.begin() + cut.length() * 9 / 10, cut.end()))
        folder.add(std::to_string(cut.size()) + ".ttc", cut);
    fs::create_directory_symlink(folder.path(), folder.path("loop"));
    fs::create_symlink(folder.path("nowhere"), folder.path("broken.ttf"));
    BOOST_CHECK(folder.fonts().families() == (Names{"alpha", "Beta"}));
}

BOOST_AUTO_TEST_CASE(the_earlier_folder_wins) {
    const Folder folder;
    folder.add("system/a.ttf", face(u"Sans", u"Regular").file());
    folder.add("user/a.ttf", face(u"Sans", u"Regular").file());
    const gm::InstalledFonts fonts(std::vector{folder.path("absent"), folder.path("user"), folder.path("system")});
    BOOST_CHECK(fonts.find("Sans")->path == folder.path("user/a.ttf"));
}

BOOST_AUTO_TEST_CASE(limit_on_what_is_read_of_a_file) {
    // Four reads, at a fixed cost each, lead up to the end of the name table: two headers, the directory and itself.
    Tables tables = face(u"Sans", u"Regular");
    const std::size_t most = gm::detail::limits::font_scan_bytes - 4 * 1024 - 2 * 12 - 16 * tables.size();
    const Folder folder;
    for (const std::size_t size : {most, most + 1}) {
        tables["name"] = name_table({{1, u"Sans"}});
        Data file = tables.file();
        const std::size_t length_at = 12 + 16 * tables.size() - 4;  // the name table comes last
        file.set16(length_at, static_cast<int>(size >> 16U));
        file.set16(length_at + 2, static_cast<int>(size & 0xFFFFU));
        folder.add("a.ttf", file);
        fs::resize_file(folder.path("a.ttf"), file.size() + size);
        BOOST_CHECK_EQUAL(folder.fonts().families().size(), size == most ? 1U : 0U);
    }
}

BOOST_AUTO_TEST_CASE(each_system_has_its_folders) {
    using System = gm::detail::OperatingSystem;
    using Paths = std::vector<fs::path>;
    std::map<std::string, fs::path> variables = {{"HOME", "/u"}, {"WINDIR", "C:/Windows"}, {"LOCALAPPDATA", "C:/u"}};
    const auto folders = [&](System system) {
        return gm::detail::font_folders(system, [&](const char* name) { return variables[name]; });
    };
    BOOST_CHECK(folders(System::windows) == (Paths{"C:/u/Microsoft/Windows/Fonts", "C:/Windows/Fonts"}));
    BOOST_CHECK(folders(System::mac) == (Paths{"/u/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"}));
    BOOST_CHECK(folders(System::unix_like) ==
                (Paths{"/u/.local/share/fonts", "/u/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"}));
    variables = {{"XDG_DATA_HOME", "/d"}, {"XDG_DATA_DIRS", "/a::/b"}};
    BOOST_CHECK(folders(System::unix_like) ==
                (Paths{"/d/fonts", "/a/fonts", "/b/fonts", "/usr/local/share/fonts", "/usr/share/fonts"}));
}

BOOST_AUTO_TEST_SUITE_END()
