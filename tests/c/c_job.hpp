// A job of the C interface, beside the tool that it is compared with.
#pragma once

#include <glyphmesh/glyphmesh.h>

#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "cli/tool.hpp"

namespace support {

struct CJob : Tool {
    CJob() = default;
    CJob(const CJob&) = delete;
    CJob& operator=(const CJob&) = delete;
    ~CJob() { glyphmesh_job_free(job); }

    [[nodiscard]] std::string error() const { return glyphmesh_error(job)->text; }
    void ok(glyphmesh_status status) const { BOOST_REQUIRE_MESSAGE(status == GLYPHMESH_OK, error()); }

    // From a copy of the bytes that is gone at once.
    [[nodiscard]] glyphmesh_font* open(const std::string& name) const {
        const std::string bytes = file_contents(font_path(name));
        glyphmesh_font* font = nullptr;
        ok(glyphmesh_font_open(job, bytes.data(), bytes.size(), 0, &font));
        return font;
    }

    void use_fonts(const Words& files) const {
        std::vector<glyphmesh_font*> fonts;
        for (const std::string& name : files) fonts.push_back(open(name));
        ok(glyphmesh_use_fonts(job, fonts.data(), fonts.size()));
        for (glyphmesh_font* font : fonts) glyphmesh_font_free(font);
    }

    // Each is "--name" or "--name=value".
    void set(const Words& flags) const {
        for (const std::string& flag : flags) {
            const std::size_t equals = flag.find('=');
            ok(glyphmesh_set(job, flag.substr(0, equals).c_str() + 2,
                             equals == std::string::npos ? nullptr : flag.c_str() + equals + 1));
        }
    }

    const glyphmesh_mesh& build(const std::string& text) const {
        const glyphmesh_mesh* built = nullptr;
        ok(glyphmesh_use_text(job, text.c_str()));
        ok(glyphmesh_build(job, &built));
        return *built;
    }

    [[nodiscard]] std::string encode(const std::string& format) const {
        const glyphmesh_file* file = nullptr;
        ok(glyphmesh_encode(job, format.c_str(), &file));
        return {file->bytes, file->bytes + file->size};
    }

    glyphmesh_job* job = glyphmesh_job_new();
};

}  // namespace support
