// The command-line tool. docs/tool.md is its manual.
#include <exception>
#include <glyphmesh/api/version.hpp>
#include <new>

#include "../job/job.hpp"
#include "command.hpp"
#include "contents.hpp"
#include "fonts.hpp"
#include "messages.hpp"
#include "platform.hpp"
#include "products.hpp"

namespace cli {
namespace {

// A line for each glyph that draws something: id, byte offset, x and y, separated by tabs.
std::string list_glyphs(const job::Job& job) {
    gm::Mesher mesher;
    std::string out;
    for (const gm::PlacedGlyph& glyph : job.element(0).glyphs()) {
        const gm::Result<gm::Rect> ink = mesher.bounds(*glyph.font, glyph.id);
        if (!ink) require(job.explain(ink.error().with_glyph(glyph.id).with_text_offset(glyph.text_begin)));
        if (ink->low == ink->high) continue;
        out += std::to_string(static_cast<std::uint32_t>(glyph.id)) + '\t' + std::to_string(glyph.text_begin) + '\t' +
               decimal(glyph.position.x) + '\t' + decimal(glyph.position.y) + '\n';
    }
    return out;
}

void check_glyphs_can_be_listed(const Command& command) {
    if (command.request.is_model()) {
        throw UsageError("--list-glyphs needs one text, without --and, --at, --turn, --lift or --cut");
    }
    for (const std::string_view name : {"svg", "rectangle", "circle"}) {
        if (command.request.whole().given.contains(name)) {
            throw UsageError("--list-glyphs needs a text, not " + job::as_flag(name));
        }
    }
}

void warn_of_picture_flags(const Command& command) {
    for (const std::string_view name : {"image-width", "image-height", "view"}) {
        if (command.request.whole().given.contains(name))
            warn(job::as_flag(name) + " has no effect but on a .png file");
    }
}

void run_job(const Command& command) {
    Products products(command);  // before waiting for standard input
    if (!products.has(job::is_picture)) warn_of_picture_flags(command);
    if (command.task == Task::list_glyphs) check_glyphs_can_be_listed(command);
    Contents contents(command);
    std::optional<job::Problem> problem = products.lay_out(contents.list());
    if (!problem && contents.add_fonts_for_missing(products.first(), products.glyphs_to_bake())) {
        problem = products.lay_out(contents.list());
    }
    if (!problem && command.task == Task::mesh) problem = products.build();
    products.print_warnings();
    contents.suggest_fonts();
    require(problem);
    if (command.task == Task::mesh) return products.write();
    if (!command.outputs.empty()) note("--list-glyphs writes no file");
    print(list_glyphs(products.first()));
}

std::string describe_font(const Command& command) {
    if (command.request.has_several()) throw UsageError("--font-info describes one font: leave out --and");
    FontFiles files;
    return Fonts(command, font_choice_of(command, 0), files).describe_main();
}

void run(const Command& command) {
    switch (command.task) {
        case Task::mesh:
        case Task::list_glyphs: return run_job(command);
        case Task::list_families: return print(list_families());
        case Task::font_info: return print(describe_font(command));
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
