// Bakes a header, compiles a program with it, and reads what that program's pen draws.
#pragma once

#include "support/font_builder.hpp"
#include "tool.hpp"

namespace support {

// In output units.
struct PenGlyph {
    glyphmesh::Vec2 position{};
    glyphmesh::Mesh mesh{};  // From its own origin.
};

struct PenWalk {
    float step = 0;
    float width = 0;
    std::size_t missing = 0;
    std::vector<PenGlyph> glyphs{};
};

struct BakingTool : Tool {
    void write_font(const std::string& name, const build::Tables& tables) const {
        const build::Data bytes = tables.file();
        write(name, std::string(bytes.begin(), bytes.end()));
    }

    // Requires that the compiler says nothing.
    void compile(const Words& command) const {
        const Outcome outcome = run_program(
            joined(command, {"-Wall", "-Wextra", "-Wconversion", "-Wsign-conversion", "-Wshadow", "-pedantic", "-I."}));
        BOOST_REQUIRE_MESSAGE(outcome.status == 0 && outcome.err.empty(), command.front() << " said: " << outcome.err);
    }

    // Returns the tool's messages.
    std::string bake(const std::string& characters, const Words& flags = {}) const {
        const Outcome outcome = run(joined({"-o", "baked.h"}, flags), characters);
        BOOST_REQUIRE_MESSAGE(outcome.status == 0, "the tool said: " << outcome.err);
        const std::string source = GLYPHMESH_SOURCE_DIR "/tests/cli/baked_walk.c";
        compile({"gcc", "-std=c99", source, "-o", "walk"});
        return outcome.err;
    }

    // With the header that was baked last.
    PenWalk walk(const std::string& text) const {
        const Outcome outcome = run_program({"./walk"}, text);
        BOOST_REQUIRE_EQUAL(outcome.status, 0);
        std::istringstream in(outcome.out);
        PenWalk walked;
        in >> walked.step >> walked.width >> walked.missing;
        walked.width *= walked.step;
        for (glyphmesh::Vec2 at; in >> at.x >> at.y;) {
            walked.glyphs.push_back({{at.x * walked.step, at.y * walked.step}, read_mesh(in, walked.step)});
        }
        return walked;
    }

private:
    static glyphmesh::Mesh read_mesh(std::istream& in, float step) {
        const auto read_vector = [&in](float scale) {
            glyphmesh::Vec3 v;
            in >> v.x >> v.y >> v.z;
            return glyphmesh::Vec3{v.x * scale, v.y * scale, v.z * scale};
        };
        std::size_t vertices = 0;
        std::size_t triangles = 0;
        in >> vertices >> triangles;
        glyphmesh::Mesh mesh;
        while (mesh.vertices.size() < vertices) mesh.vertices.push_back({read_vector(step), read_vector(1.0F / 127)});
        mesh.indices.resize(3 * triangles);
        for (std::uint32_t& index : mesh.indices) {
            if (!(in >> index) || index >= vertices) BOOST_FAIL("an index is missing or out of range");
        }
        return mesh;
    }
};

}  // namespace support
