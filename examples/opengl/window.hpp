// The example's OpenGL plumbing: a window, buffers, and the shader and vertex format of solids.
#pragma once

#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>
#include <stb_image_write.h>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <glyphmesh/api/vectors.hpp>
#include <initializer_list>
#include <vector>

// In pixels, which are also the scene's units, with the origin in the middle.
inline constexpr int window_width = 960;
inline constexpr int window_height = 540;

[[noreturn]] inline void fail(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    std::exit(1);
}

struct GpuVertex {
    glyphmesh::Vec3 position, normal, colour;
    glyphmesh::Vec2 uv;
};

// A vertex buffer and an index buffer, which are bound as they are made.
struct Buffers {
    Buffers() {
        glGenVertexArrays(1, &array);
        glGenBuffers(1, &vertices);
        glGenBuffers(1, &indices);
        bind();
    }
    void bind() const {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertices);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    }

    GLuint array = 0, vertices = 0, indices = 0;
};

// The bound buffer's vertices start with fields of this many floats each.
inline void describe_fields(std::initializer_list<GLint> sizes, GLsizei vertex_size) {
    GLuint field = 0;
    std::size_t offset = 0;
    for (const GLint size : sizes) {
        const auto* start = reinterpret_cast<void*>(offset);  // NOLINT(performance-no-int-to-ptr)
        glVertexAttribPointer(field, size, GL_FLOAT, GL_FALSE, vertex_size, start);
        glEnableVertexAttribArray(field++);
        offset += size * sizeof(float);
    }
}

// Fresh storage for the bound buffer, to be written and then unmapped.
template <class T>
T* map_buffer(GLenum target, std::size_t count) {
    glBufferData(target, static_cast<GLsizeiptr>((count + 1) * sizeof(T)), nullptr, GL_STREAM_DRAW);  // never empty
    void* memory = glMapBuffer(target, GL_WRITE_ONLY);
    if (memory == nullptr) fail("cannot map a buffer");
    return static_cast<T*>(memory);
}

inline void unmap_buffers() {
    glUnmapBuffer(GL_ARRAY_BUFFER);
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
}

inline GLuint link_program(const char* vertex_source, const char* fragment_source) {
    const GLuint program = glCreateProgram();
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, stage == GL_VERTEX_SHADER ? &vertex_source : &fragment_source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked == GL_FALSE) fail("a shader does not compile");
    return program;
}

// Solids are lit and seen in perspective. With uniform 0 set, the texture gives the coverage of flat quads.
inline GLuint link_solid_program() {
    const char* vertex_source = R"(#version 430 core
        layout(location = 0) in vec3 position;
        layout(location = 1) in vec3 normal;
        layout(location = 2) in vec3 colour;
        layout(location = 3) in vec2 uv;
        out Point { vec3 normal; vec3 colour; vec2 uv; } point;
        void main() {
            gl_Position = vec4(position / vec3(480, 270, -1000), 1 - position.z / 700);
            point.normal = normal, point.colour = colour, point.uv = uv;
        })";
    const char* fragment_source = R"(#version 430 core
        layout(location = 0) uniform bool textured;
        uniform sampler2D atlas;
        in Point { vec3 normal; vec3 colour; vec2 uv; } point;
        out vec4 pixel;
        void main() {
            float light = 0.3 + 0.85 * max(dot(normalize(point.normal), normalize(vec3(-1, 2, 3))), 0);
            pixel = textured ? vec4(point.colour, texture(atlas, point.uv).r) : vec4(point.colour * light, 1);
        })";
    return link_program(vertex_source, fragment_source);
}

inline GLFWwindow* open_window() {
    glfwSetErrorCallback([](int, const char* message) { fail(message); });
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SAMPLES, 4);
    GLFWwindow* window = glfwCreateWindow(window_width, window_height, "glyphmesh", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_BLEND}) glEnable(feature);
    glDepthFunc(GL_LEQUAL);  // neighbouring quads overlap
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0.07F, 0.08F, 0.12F, 1);
    return window;
}

inline void save_screenshot(const char* path) {
    std::vector<std::uint8_t> pixels(3 * window_width * window_height);
    glReadPixels(0, 0, window_width, window_height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    if (glGetError() != GL_NO_ERROR) fail("OpenGL reports an error");
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png(path, window_width, window_height, 3, pixels.data(), 0) == 0)
        fail("cannot write the screenshot");
}
