#include "output.hpp"

#include <functional>
#include <vector>

#include "baked_header.hpp"
#include "messages.hpp"
#include "platform.hpp"
#include "whole_file.hpp"

#ifdef GLYPHMESH_PREVIEW
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
#endif

namespace cli {

namespace {

using job::Format;

#ifdef GLYPHMESH_PREVIEW
std::string png_of(const gm::Scene& scene, const View& view) {
    const Picture picture = Preview::render(scene.mesh(), view, scene.solids());
    const auto append = [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    std::string file;
    if (stbi_write_png_to_func(append, &file, picture.width, picture.height, 3, picture.rgb.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return file;
}
#else
std::string png_of(const gm::Scene& /*scene*/, const View& /*view*/) {
    throw Failure("this build has no PNG previews; install stb and build with -DGLYPHMESH_PREVIEW=ON");
}
#endif

struct PendingFile {
    std::string name;
    std::function<gm::Result<>(const gm::ByteSink&)> encode;
};

PendingFile with_bytes(const std::string& name, std::string bytes) {
    return {name, [bytes = std::move(bytes)](const gm::ByteSink& file) -> gm::Result<> {
                if (!file(bytes)) return gm::Error{gm::ErrorCode::sink_full, "the file was declined"};
                return {};
            }};
}

PendingFile prepare(const Output& output, const View& view) {
    if (is_picture(output.format)) return with_bytes(output.name, png_of(output.job.scene(), view));
    if (output.baked) return with_bytes(output.name, header_of(*output.baked, output.name));
    return {output.name, [&output](const gm::ByteSink& file) { return output.job.encode(file); }};
}

// Each file is written while those before it are still temporary, so that a failure undoes them all.
void write_together(std::span<const PendingFile> files) {
    if (files.empty()) return;
    const gm::Result<> written = write_whole(to_path(files.front().name), [&](const gm::ByteSink& file) {
        const gm::Result<> encoded = files.front().encode(file);
        if (encoded) write_together(files.subspan(1));
        return encoded;
    });
    if (!written) throw Failure("cannot write " + in_quotes(files.front().name) + ": " + written.error().message());
}

std::string describe_parts(const job::Job& job, Format format) {
    const gm::Result<std::size_t> parts = job.loose_parts();
    if (!parts) return "parts not counted: " + job.explain(parts.error()).message;
    const bool lacks_plate = *parts > 1 && job::is_for_printing(format) && !job.has_plate();
    return counted(*parts, "part") + (lacks_plate ? " (--plate or --join makes them one)" : "");
}

std::string describe(const job::Job& job, Format format) {
    const auto [low, high] = job.bounds();
    const float scale = format == Format::glb ? job.metres_per_unit() : 1;
    const std::string unit = format == Format::glb ? " m, " : job.in_millimetres() ? " mm, " : " units, ";
    const std::string across = job::rounded((high.x - low.x) * scale) + " x " + job::rounded((high.y - low.y) * scale);
    if (job::is_flat(format)) return across + unit + counted(job.shape().polygons().size(), "part");
    return across + " x " + job::rounded((high.z - low.z) * scale) + unit +
           counted(job.scene().mesh().indices.size() / 3, "triangle") + ", " + describe_parts(job, format);
}

// Neither need exist.
bool are_one_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const auto resolved = [&](const fs::path& path) {
        return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    };
    return fs::equivalent(a, b, ignored) || (!resolved(a).empty() && resolved(a) == resolved(b));
}

}  // namespace

std::optional<Format> format_of_file(const std::string& name) {
    const std::string extension = extension_of(name);
    if (extension == ".png") return Format::picture;
    if (extension == ".h") return Format::baked;
    return job::format_named(extension.empty() ? "" : extension.substr(1));
}

Format output_format(const std::string& name) {
    if (const std::optional<Format> format = format_of_file(name)) return *format;
    throw UsageError("the output file " + in_quotes(name) + " must end in " + job::list_formats(".") + ", .png or .h");
}

void check_outputs_differ(const Command& command) {
    for (auto later = command.outputs.begin(); later != command.outputs.end(); ++later) {
        for (auto earlier = command.outputs.begin(); earlier != later; ++earlier) {
            if (!are_one_file(to_path(*earlier), to_path(*later))) continue;
            throw UsageError("the outputs " + in_quotes(*earlier) + " and " + in_quotes(*later) + " are one file");
        }
    }
}

void check_not_overwritten(const Command& command, const std::filesystem::path& input, const std::string& what) {
    for (const std::string& name : command.outputs) {
        std::error_code ignored;
        if (!std::filesystem::equivalent(to_path(name), input, ignored)) continue;
        throw Failure("the output " + in_quotes(name) + " would overwrite " + what + "; give it another name");
    }
}

void write_outputs(std::span<const Output> outputs, const View& view) {
    std::vector<PendingFile> files;
    for (const Output& output : outputs) files.push_back(prepare(output, view));
    write_together(files);
    for (const Output& output : outputs) {
        report("wrote " + in_quotes(output.name) + ": " +
               (output.baked ? describe_header(*output.baked, output.name) : describe(output.job, output.format)));
    }
}

}  // namespace cli
