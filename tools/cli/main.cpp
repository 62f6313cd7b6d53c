// The command-line tool. docs/tool.md is its manual.
#include <exception>
#include <glyphmesh/core/version.hpp>
#include <new>

#include "fonts.hpp"
#include "input.hpp"
#include "meshing.hpp"
#include "messages.hpp"
#include "output.hpp"
#include "platform.hpp"
#include "settings.hpp"

namespace cli {
namespace {

// The result borrows from both arguments.
gm::Options options_for(const Settings& settings, const Fonts& fonts, Format format) {
    gm::Options options = settings.options;
    options.bevel.points = settings.bevel_points;
    options.layout.fallbacks = fonts.fallbacks();
    options.layout.features = settings.features;
    options.layout.language = settings.language;
    options.merge = settings.merge.value_or(format == Format::stl);
    if (format == Format::png) options.winding = gm::Winding::counter_clockwise;
    return options;
}

void run_on_text(const Settings& settings) {
    const Format format = output_format(settings);
    const Fonts fonts(settings);
    const std::string text = read_text(settings);
    const gm::Options options = options_for(settings, fonts, format);
    if (settings.job == Job::list_glyphs) {
        print(list_glyphs(text, fonts, options));
    } else {
        write_output(build_scene(text, fonts, options), format, settings);
    }
}

void run(const Settings& settings) {
    switch (settings.job) {
        case Job::mesh:
        case Job::list_glyphs: return run_on_text(settings);
        case Job::list_families: return print(list_families());
        case Job::font_info: return print(Fonts(settings).describe_main());
        case Job::help: return print(help_text());
        case Job::version: return print("glyphmesh " GLYPHMESH_VERSION "\n");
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
