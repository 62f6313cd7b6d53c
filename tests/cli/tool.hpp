// Runs the built tool, and other programs, in a scratch folder.
#pragma once

#include <sys/wait.h>

#include <boost/test/unit_test.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/fonts.hpp"
#include "support/mesh_files.hpp"

namespace support {

using Words = std::vector<std::string>;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

struct ListedGlyph {
    std::uint32_t id = 0;
    std::uint32_t offset = 0;
    float x = 0;
    float y = 0;
};

inline Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline boost::test_tools::predicate_result holds(const std::string& text, const std::string& part) {
    boost::test_tools::predicate_result result(text.find(part) != std::string::npos);
    result.message() << '"' << part << "\" is not in: " << text;
    return result;
}

class Tool : public Scratch {
public:
    // The folder is also the program's home, so that fonts can be installed for it.
    Outcome run_program(const Words& words, const std::string& input = "") const {
        const std::string folder = shell_word(path());
        std::string command = "cd " + folder + " && HOME=" + folder + " XDG_DATA_HOME=" + folder;
        for (const std::string& word : words) command += ' ' + shell_word(word);
        command += " <" + shell_word(streams_.write("in", input)) + " >" + shell_word(streams_.path("out")) + " 2>" +
                   shell_word(streams_.path("err"));
        const int status = std::system(command.c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, file_contents(streams_.path("out")),
                file_contents(streams_.path("err"))};
    }

    Outcome run(const Words& arguments, const std::string& input = "") const {
        return run_program(joined({GLYPHMESH_TOOL}, arguments), input);
    }

    // Requires success without a warning, and returns standard output.
    std::string succeed(const Words& arguments, const std::string& input = "") const {
        const Outcome outcome = run(arguments, input);
        BOOST_REQUIRE_MESSAGE(outcome.status == 0 && outcome.err.find("warning") == std::string::npos,
                              "the tool said: " << outcome.err);
        return outcome.out;
    }

    // For a print so small that its strokes may be too thin, which is then the only warning.
    void succeed_if_thin(const Words& arguments) const {
        const Outcome outcome = run(arguments);
        const std::size_t first = outcome.err.find("warning");
        const bool is_of_thinness = first == outcome.err.rfind("warning") && holds(outcome.err, "nozzle");
        BOOST_REQUIRE_MESSAGE(outcome.status == 0 && (first == std::string::npos || is_of_thinness),
                              "the tool said: " << outcome.err);
    }

    glyphmesh::Mesh mesh(const Words& arguments, const std::string& input = "") const {
        succeed(joined({"-o", "mesh.obj"}, arguments), input);
        return read_obj(path("mesh.obj"));
    }

    std::vector<ListedGlyph> glyphs(const Words& arguments, const std::string& input = "") const {
        std::istringstream lines(succeed(joined({"--list-glyphs"}, arguments), input));
        std::vector<ListedGlyph> listed;
        for (ListedGlyph glyph; lines >> glyph.id >> glyph.offset >> glyph.x >> glyph.y;) listed.push_back(glyph);
        return listed;
    }

private:
    static std::string shell_word(const std::string& word) {
        std::string out = "'";
        for (const char unit : word) out += unit == '\'' ? std::string("'\\''") : std::string(1, unit);
        return out + "'";
    }

    Scratch streams_;
};

}  // namespace support
