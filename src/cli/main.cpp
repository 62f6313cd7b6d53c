// The command-line tool. docs/tool.md is its manual.
#include <exception>
#include <glyphmesh/api/version.hpp>
#include <new>

#include "../job/job.hpp"
#include "fonts.hpp"
#include "input.hpp"
#include "messages.hpp"
#include "output.hpp"
#include "platform.hpp"
#include "products.hpp"
#include "settings.hpp"
#include "svg.hpp"

namespace cli {
namespace {

// A line for each glyph that draws something: id, byte offset, x and y, separated by tabs.
std::string list_glyphs(const job::Job& job) {
    gm::Mesher mesher;
    std::string out;
    for (const gm::PlacedGlyph& glyph : job.glyphs()) {
        const gm::Result<gm::Rect> ink = mesher.bounds(*glyph.font, glyph.id);
        if (!ink) require(job.explain(ink.error().with_glyph(glyph.id).with_text_offset(glyph.text_begin)));
        if (ink->low == ink->high) continue;
        out += std::to_string(static_cast<std::uint32_t>(glyph.id)) + '\t' + std::to_string(glyph.text_begin) + '\t' +
               decimal(glyph.position.x) + '\t' + decimal(glyph.position.y) + '\n';
    }
    return out;
}

void warn_of_idle_flags(const Settings& settings, bool are_idle, std::initializer_list<std::string_view> names,
                        const char* why) {
    for (const std::string_view name : names) {
        if (are_idle && settings.given.contains(name)) warn(job::as_flag(name) + why);
    }
}

void run_on_text(const Settings& settings, Products& products) {
    Fonts fonts(settings);
    const std::string text = read_text(settings);
    fonts.complete_families(text);
    std::optional<job::Problem> problem = products.lay_out(fonts.source_for(text));
    if (!problem && fonts.add_for_missing(products.text(), products.first().glyphs())) {
        problem = products.lay_out(fonts.source_for(text));
    }
    if (!problem && settings.task == Task::mesh) problem = products.build();
    products.print_warnings();
    fonts.suggest();
    require(problem);
    if (settings.task == Task::mesh) return products.write();
    if (!settings.outputs.empty()) note("--list-glyphs writes no file");
    print(list_glyphs(products.first()));
}

void run_on_drawing(const Settings& settings, Products& products, const std::string& file_name) {
    if (settings.task == Task::list_glyphs) throw UsageError("--list-glyphs needs a text, not --svg");
    warn_of_idle_flags(settings, true, {"font", "weight", "italic", "face", "fallback"}, " has no effect on a drawing");
    check_not_overwritten(settings, file_name == "-" ? standard_input : to_path(file_name), "the drawing");
    const job::Drawing drawing = read_drawing(file_name);
    std::optional<job::Problem> problem = products.lay_out({.drawing = &drawing});
    if (!problem) problem = products.build();
    products.print_warnings();
    require(problem);
    products.write();
}

void run_job(const Settings& settings) {
    Products products(settings);  // before waiting for standard input
    const bool has_picture = products.has([](job::Format format) { return format == job::Format::picture; });
    warn_of_idle_flags(settings, !has_picture, {"image-width", "image-height", "view"},
                       " has no effect but on a .png file");
    if (settings.svg) return run_on_drawing(settings, products, *settings.svg);
    run_on_text(settings, products);
}

void run(const Settings& settings) {
    switch (settings.task) {
        case Task::mesh:
        case Task::list_glyphs: return run_job(settings);
        case Task::list_families: return print(list_families());
        case Task::font_info: return print(Fonts(settings).describe_main());
        case Task::help: return print(help_text());
        case Task::version: return print("glyphmesh " GLYPHMESH_VERSION "\n");
    }
}

}  // namespace
}  // namespace cli

int main(int count, char** arguments) {
    try {
        cli::run(cli::parse_arguments(cli::start_console(count, arguments)));
        return 0;
    } catch (const cli::UsageError& error) {
        cli::report(std::string(error.what()) + "\nRun glyphmesh --help for the flags.");
        return 2;
    } catch (const std::bad_alloc&) {
        cli::report("out of memory");
    } catch (const std::exception& error) {
        cli::report(error.what());
    }
    return 1;
}
