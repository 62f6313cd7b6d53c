// Seeded strings for the printer: merged, on plates and masked. admesh sees every tenth, or every one if the
// environment has GLYPHMESH_ADMESH_ALL.
#include <cstdlib>
#include <glyphmesh/io/stl.hpp>
#include <random>

#include "helpers.hpp"
#include "support/scratch.hpp"

BOOST_AUTO_TEST_SUITE(scenes_printing)
using namespace scenes;

// Empty if admesh reads all the facets and changes nothing.
std::string admesh_repairs(const gm::Mesh& mesh) {
    const support::Scratch scratch;
    require(gm::write_stl(scratch.path("a.stl"), mesh));
    BOOST_REQUIRE_EQUAL(std::system(("cd '" + scratch.path().string() + "' && admesh a.stl >report").c_str()), 0);
    const std::string report = support::file_contents(scratch.path("report"));
    const auto figure = [&](const std::string& name) {
        const std::size_t at = report.find(name + ' ');
        BOOST_REQUIRE_MESSAGE(at != std::string::npos, "admesh does not report " << name);
        return std::stoul(report.substr(report.find(':', at) + 1));
    };
    std::string repairs = figure("Number of facets") == mesh.indices.size() / 3 ? "" : "facets are lost; ";
    for (const char* name : {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
                             "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"})
        if (figure(name) != 0) repairs += name + (": " + std::to_string(figure(name))) + "; ";
    return repairs;
}

struct Job {
    gm::Font font;
    std::u32string text;
    gm::Options options;
};

// Lengths are in millimetres.
Job job_of(std::mt19937& random) {
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 4096) / 4096;
    };
    const char* fonts[] = {"lobster.otf", "DancingScript-Regular.otf", "Amiri-Regular.ttf"};
    const std::size_t choice = random() % 3;
    const std::u32string_view letters =
        choice == 2 ? U"ابتثجحخدذرزسشصضطظعغفقكلمنهويءآة\u064E\u064F\u0651 "
                    : U"abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZéçñ&_8 ";
    Job job{support::font(fonts[choice]), {letters[random() % 26]}, {.size = between(5, 60), .merge = true}};
    for (std::size_t more = 1 + random() % 6; more > 0; --more) job.text += letters[random() % letters.size()];
    gm::Options& options = job.options;
    options.depth = options.size * between(0.1F, 0.3F);
    options.bevel.size = options.size * between(0.004F, 0.03F);
    options.bevel.segments = 1 + static_cast<int>(random() % 3);
    options.layout.anchor = random() % 2 == 0 ? gm::Anchor::origin : gm::Anchor::centre;
    if (random() % 4 == 0) options.layout.letter_spacing = options.size * between(-0.1F, 0);
    return job;
}

void sweep(unsigned first_seed, unsigned count, void (*vary)(gm::Options&, const gm::Rect& ink, std::mt19937&)) {
    const unsigned stride = std::getenv("GLYPHMESH_ADMESH_ALL") != nullptr ? 1 : 10;
    gm::Mesher mesher;
    unsigned drawn = 0;
    for (unsigned seed = first_seed; seed < first_seed + count; ++seed) {
        std::mt19937 random(seed);
        auto [font, text, options] = job_of(random);
        gm::Layout layout;
        require(mesher.lay_out(font, text, options, layout));
        vary(options, layout.ink_box(), random);
        gm::Mesh mesh;
        const gm::Result<gm::Built> built = mesher.text(layout.placed(), options, mesh);
        std::string fault = built ? support::solid_fault(mesh) : built.error().message();
        if (fault.empty() && mesh.indices.empty()) continue;
        ++drawn;
        if (fault.empty() && options.plate && support::shell_count(mesh) != 1) fault = "the plate is in pieces";
        if (fault.empty() && seed % stride == 0) fault = admesh_repairs(mesh);
        BOOST_CHECK_MESSAGE(fault.empty(), "seed " << seed << ": " << fault);
    }
    BOOST_CHECK_GT(drawn, count * 9 / 10);
}

BOOST_AUTO_TEST_CASE(merged_bevelled_words) {
    sweep(0, 200, [](gm::Options&, const gm::Rect&, std::mt19937&) {});
}

BOOST_AUTO_TEST_CASE(plates) {
    sweep(100'000, 100, [](gm::Options& options, const gm::Rect&, std::mt19937& random) {
        options.plate = gm::Plate{.engraved = random() % 2 == 0};
        if (random() % 2 == 0) options.bevel = {};
    });
}

BOOST_AUTO_TEST_CASE(masked_words) {
    sweep(200'000, 100, [](gm::Options& options, const gm::Rect& ink, std::mt19937& random) {
        const auto inward = [&](float from, float to) {
            return from + (to - from) * static_cast<float>(random() % 400) / 1000;
        };
        options.mask = {{inward(ink.low.x, ink.high.x), inward(ink.low.y, ink.high.y)},
                        {inward(ink.high.x, ink.low.x), inward(ink.high.y, ink.low.y)}};
        if (random() % 2 == 0) options.bevel = {};
        if (random() % 4 == 0) options.plate = gm::Plate{};
    });
}

// At a size of 1, the facets between a ridge's nearest nodes have less area than admesh can tell from none.
BOOST_AUTO_TEST_CASE(words_at_the_default_size) {
    for (const char* word : {"ثخرت", "شكغظ", "قكثيثسذح"}) {
        const gm::Mesh mesh =
            mesh_of(support::font("Amiri-Regular.ttf"), word, {.bevel = {.size = 0.02F}, .merge = true});
        BOOST_CHECK_EQUAL(admesh_repairs(mesh), "");
    }
}

BOOST_AUTO_TEST_CASE(admesh_would_notice_a_hole) {
    gm::Mesh mesh = mesh_of(sans(), "H");
    mesh.indices.resize(mesh.indices.size() - 3);
    BOOST_CHECK_NE(admesh_repairs(mesh), "");
}

BOOST_AUTO_TEST_SUITE_END()
