#include "output.hpp"

#include <glyphmesh/io/glb.hpp>
#include <glyphmesh/io/obj.hpp>
#include <glyphmesh/io/stl.hpp>

#include "messages.hpp"
#include "platform.hpp"

#ifdef GLYPHMESH_PREVIEW
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
#endif

namespace cli {

namespace {

#ifdef GLYPHMESH_PREVIEW
gm::Result<> write_png(const std::filesystem::path& path, const gm::Mesh& mesh, const View& view) {
    GLYPHMESH_TRY(gm::detail::check_writable(mesh));
    const Picture picture = Preview::render(mesh, view);
    const auto append = [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    std::string file;
    if (stbi_write_png_to_func(append, &file, picture.width, picture.height, 3, picture.rgb.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return gm::detail::replace_file(path, file);
}
#else
gm::Result<> write_png(const std::filesystem::path& /*path*/, const gm::Mesh& /*mesh*/, const View& /*view*/) {
    return gm::Error{gm::ErrorCode::io_failed,
                     "this build has no PNG previews; install stb and build with -DGLYPHMESH_PREVIEW=ON"};
}
#endif

Format format_of(const std::string& name) {
    const std::string extension = lower_case(from_path(to_path(name).extension()));
    if (extension == ".glb") return Format::glb;
    if (extension == ".obj") return Format::obj;
    if (extension == ".stl") return Format::stl;
    if (extension == ".png") return Format::png;
    throw UsageError("the output file " + in_quotes(name) + " must end in .glb, .obj, .stl or .png");
}

gm::Result<> write_as(Format format, const std::filesystem::path& path, const gm::Scene& scene,
                      const Settings& settings) {
    if (format == Format::obj) return gm::write_obj(path, scene.mesh());
    if (format == Format::stl) return gm::write_stl(path, scene.mesh());
    if (format == Format::png) return write_png(path, scene.mesh(), settings.view);
    return gm::write_glb(path, scene,
                         {.node_per_glyph = settings.glyph_nodes, .material_per_part = settings.part_materials});
}

}  // namespace

Format output_format(const Settings& settings) {
    if (!settings.output) return Format::none;
    const Format format = format_of(*settings.output);
    if (format != Format::glb && (settings.glyph_nodes || settings.part_materials)) {
        throw UsageError("--glyph-nodes and --part-materials need a .glb file");
    }
    return format;
}

void write_output(const gm::Scene& scene, Format format, const Settings& settings) {
    if (!settings.output) {
        print(std::to_string(scene.mesh().vertices.size()) + " vertices, " +
              std::to_string(scene.mesh().indices.size() / 3) + " triangles; add -o FILE to write them\n");
        return;
    }
    const gm::Result<> written = write_as(format, to_path(*settings.output), scene, settings);
    if (!written) throw Failure("cannot write " + in_quotes(*settings.output) + ": " + written.error().message());
}

}  // namespace cli
