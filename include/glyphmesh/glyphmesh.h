/* glyphmesh from C, and from any language that calls C. Link with libglyphmesh. docs/c.md is the manual.
 *
 * Strings are UTF-8 and end in a NUL. Whatever a call is given, it copies. A job is for one thread at a time; any
 * number of threads may share a font. A struct that is handed out alone, not in an array, may gain fields at its end.
 */
#ifndef GLYPHMESH_H
#define GLYPHMESH_H

#include <stddef.h>
#include <stdint.h>

#if defined(GLYPHMESH_C_EXPORTS) && defined(_WIN32)
#define GLYPHMESH_API __declspec(dllexport)
#elif defined(GLYPHMESH_C_EXPORTS)
#define GLYPHMESH_API __attribute__((visibility("default")))
#else
#define GLYPHMESH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-using, modernize-redundant-void-arg): this is C */

/** Major, minor and patch, with dots between them. */
GLYPHMESH_API const char* glyphmesh_version(void);

/* ---- Jobs and errors ---- */

/** Fonts, settings and a text, the results of the last run, and a cache of glyphs. Keep it for the next text. */
typedef struct glyphmesh_job glyphmesh_job;

/** Null if memory is short. It starts with the built-in font, no text and every setting at its default. */
GLYPHMESH_API glyphmesh_job* glyphmesh_job_new(void);
/** Takes null too. */
GLYPHMESH_API void glyphmesh_job_free(glyphmesh_job* job);

/** After a failure, the job's fonts, settings and text are as they were. Later versions may add codes. */
typedef enum glyphmesh_status {
    GLYPHMESH_OK = 0,
    GLYPHMESH_BAD_ARGUMENT = 1, /**< A null pointer, or a call out of turn. */
    GLYPHMESH_BAD_SETTING = 2,  /**< An unknown name or a bad value; or a text that is malformed or draws nothing. */
    GLYPHMESH_BAD_FONT = 3,     /**< Not a font, a kind that cannot be meshed, a damaged one, or no such face. */
    GLYPHMESH_BAD_OUTLINE = 4,  /**< A drawing is malformed. */
    GLYPHMESH_TOO_LARGE = 5,    /**< The work is past one of the limits in docs/limits.md. */
    GLYPHMESH_OUT_OF_MEMORY = 6,
    GLYPHMESH_NO_ROOM = 7,      /**< The caller's memory, or its type of index, is too small. */
    GLYPHMESH_CANNOT_WRITE = 8, /**< The format cannot hold this mesh. */
    GLYPHMESH_CANCELLED = 9     /**< The job's canceller asked for it. */
} glyphmesh_status;

/** In the words of the command-line tool, which spells the setting "size" as "--size". */
typedef struct glyphmesh_message {
    const char* text;
    const char* setting; /**< The name of the setting that it concerns, or "". */
    uint32_t element;    /**< The index of the element that it concerns; 0 if it is about the whole. */
} glyphmesh_message;

/** Why the job's last call that returns a status failed; both strings are empty if it did not. Never null. */
GLYPHMESH_API const glyphmesh_message* glyphmesh_error(const glyphmesh_job* job);

/** Gives 0 to go on, and anything else to cancel. It is called on the job's thread, and must not call that job. It can
 * read a clock, or an atomic flag that another thread sets. */
typedef int (*glyphmesh_canceller)(void* context);

/** Later runs and glyphmesh_count_loose_parts ask `is_cancelled` as their work begins, and about once a millisecond.
 * Once it cancels, the call asks no more, hands out nothing and gives GLYPHMESH_CANCELLED. The job can be used again.
 * It holds through glyphmesh_reset, and `context` must last as long. Null undoes it. */
GLYPHMESH_API glyphmesh_status glyphmesh_use_canceller(glyphmesh_job* job, glyphmesh_canceller is_cancelled,
                                                       void* context);

/* ---- Fonts ---- */

typedef struct glyphmesh_font glyphmesh_font;

/** Opens TTF, OTF, WOFF or WOFF2 data, or one `face` of a collection, from 0. A file that is cut short is refused here,
 * unless it has lost only its signature. The job only takes the error. */
GLYPHMESH_API glyphmesh_status glyphmesh_font_open(glyphmesh_job* job, const void* bytes, size_t size, uint32_t face,
                                                   glyphmesh_font** font);
/** Takes null too. Jobs that have the font keep it. */
GLYPHMESH_API void glyphmesh_font_free(glyphmesh_font* font);

enum { GLYPHMESH_ZLIB, GLYPHMESH_BROTLI };

/** Decompresses data of one of these two kinds. Gives 1 if the data is sound and fills `out` exactly, else 0. */
typedef int (*glyphmesh_decompressor)(void* context, int kind, const uint8_t* packed, size_t packed_size, uint8_t* out,
                                      size_t out_size);

/** For the web fonts that this job opens, if the library was built without zlib and Brotli. Null undoes it. */
GLYPHMESH_API glyphmesh_status glyphmesh_use_decompressor(glyphmesh_job* job, glyphmesh_decompressor decompress,
                                                          void* context);

typedef struct glyphmesh_axis {
    const char* tag;  /**< For the setting "axis", such as "wght". */
    const char* name; /**< For people, such as "Weight". */
    float minimum, default_value, maximum;
} glyphmesh_axis;

typedef struct glyphmesh_font_info {
    const char* family;
    const char* style;
    uint32_t face_count; /**< Of the data that it came from. */
    uint32_t glyph_count;
    const glyphmesh_axis* axes;
    size_t axis_count;
    const char* const* instances; /**< For the setting "instance". */
    size_t instance_count;
    uint32_t units_per_em;
    float ascent, descent, line_gap; /**< In EM, as are the rest. Baselines lie ascent - descent + line_gap apart. */
    float lowest, highest;           /**< How far any of its glyphs reaches, as the font states it. */
    float underline_thickness;       /**< 0 if it states none. */
} glyphmesh_font_info;

/** Lasts until the font is freed. Null for a null font. */
GLYPHMESH_API const glyphmesh_font_info* glyphmesh_font_describe(const glyphmesh_font* font);

/** The last element's font, and then its fallbacks. With a `count` of 0, the built-in Latin subset of Open Sans. An
 * element that is given none takes the first one's. */
GLYPHMESH_API glyphmesh_status glyphmesh_use_fonts(glyphmesh_job* job, glyphmesh_font* const* fonts, size_t count);

/* ---- Settings, and what to mesh ---- */

typedef struct glyphmesh_setting {
    const char* name;  /**< The tool's flag without its dashes, such as "bevel-segments". */
    const char* form;  /**< Of its value, as "N", "LENGTH", "X,Y" or "round|cove". Empty for a switch. */
    const char* help;  /**< One line. It ends with the default, in brackets, if there is one. */
    const char* group; /**< The heading that it stands under. */
    int is_of_whole;   /**< 1 if it belongs to the whole model, and 0 if each element has its own. */
} glyphmesh_setting;

/** Each setting, from 0, and then null. Lasts as long as the library. */
GLYPHMESH_API const glyphmesh_setting* glyphmesh_setting_at(size_t index);

/** `value` is as on a command line, whatever the locale, and null for a switch. Its range is checked by a run.
 * The switch "and" starts another element. Later settings go to that one, but for those that belong to the whole. */
GLYPHMESH_API glyphmesh_status glyphmesh_set(glyphmesh_job* job, const char* name, const char* value);
GLYPHMESH_API glyphmesh_status glyphmesh_set_number(glyphmesh_job* job, const char* name, float value);
/** Puts every setting back to its default, and drops all elements but the first. Its fonts and its text stay. */
GLYPHMESH_API glyphmesh_status glyphmesh_reset(glyphmesh_job* job);

/** These three are for the last element. It meshes one thing: whichever of them, or of the settings "rectangle" and
 * "circle", it was given last. */
GLYPHMESH_API glyphmesh_status glyphmesh_use_text(glyphmesh_job* job, const char* text);

/** What an SVG file shows, in millimetres. The setting "size" then gives its height. Only its XML is checked here: any
    other fault is found by the next run. */
GLYPHMESH_API glyphmesh_status glyphmesh_use_svg(glyphmesh_job* job, const void* bytes, size_t size);

enum { GLYPHMESH_NON_ZERO, GLYPHMESH_EVEN_ODD };

/** The same for the `d` of one SVG path, in its own units. Every build has this. */
GLYPHMESH_API glyphmesh_status glyphmesh_use_path(glyphmesh_job* job, const char* path_data, int fill_rule);

/* ---- Runs ----
 * There are three: measure, build and encode. What one hands out belongs to the job, and lasts until its next run.
 * After a failure, the pointer that would have been handed out is null.
 */

/** Each warning of the last run, from 0, and then null. */
GLYPHMESH_API const glyphmesh_message* glyphmesh_warning_at(const glyphmesh_job* job, size_t index);

typedef struct glyphmesh_glyph {
    uint32_t font; /**< 0 for the text's font, 1 for its first fallback, and so on. */
    uint32_t id;
    float x, y, advance;
    uint32_t text_begin, text_end; /**< The bytes of the text that it stands for. */
    uint32_t line;
} glyphmesh_glyph;

typedef struct glyphmesh_metrics {
    float low[2], high[2]; /**< The block: the lines' advances, from the first ascent to the last descent. */
    float em_size;         /**< After any fitting or shrinking. */
    uint32_t line_count;
    uint32_t missing_characters;
    const glyphmesh_glyph* glyphs; /**< In the order of the text, spaces included. */
    size_t glyph_count;
} glyphmesh_metrics;

/** Lays the text out, and builds nothing. Only a lone text has metrics, and no drawing, figure or model. */
GLYPHMESH_API glyphmesh_status glyphmesh_measure(glyphmesh_job* job, const glyphmesh_metrics** metrics);

typedef struct glyphmesh_vertex {
    float position[3], normal[3], uv[2];
} glyphmesh_vertex;

/** A stretch of a mesh. Its indices name only its own vertices, counted from the start of the mesh. */
typedef struct glyphmesh_range {
    uint32_t first_vertex, vertex_count, first_index, index_count;
} glyphmesh_range;

/** A glyph that draws something, glyphs that were merged, or a plate. */
typedef struct glyphmesh_solid {
    glyphmesh_range range;
    uint32_t text_begin, text_end;
    float low[3], high[3];
} glyphmesh_solid;

enum { GLYPHMESH_FRONT, GLYPHMESH_BACK, GLYPHMESH_WALL, GLYPHMESH_BEVEL, GLYPHMESH_PLATE };

/** One part of one solid. */
typedef struct glyphmesh_surface {
    glyphmesh_range range;
    uint32_t solid;    /**< Its index among the mesh's solids. */
    uint32_t part;     /**< GLYPHMESH_FRONT to GLYPHMESH_PLATE. */
    uint8_t colour[4]; /**< Red, green and blue in sRGB, and 255. All 0 if no setting or font gives it a colour. */
} glyphmesh_surface;

/** x runs right, y up and z toward the viewer. Solids and surfaces each cover the whole mesh, in its order. */
typedef struct glyphmesh_mesh {
    const glyphmesh_vertex* vertices;
    size_t vertex_count;
    const uint32_t* indices; /**< Three for each triangle. */
    size_t index_count;
    const glyphmesh_solid* solids;
    size_t solid_count;
    const glyphmesh_surface* surfaces;
    size_t surface_count;
    float low[3], high[3];
    /** For each solid, the first element that it holds, from 0. Its text_begin and text_end are in that one's text. */
    const uint32_t* solid_elements;
} glyphmesh_mesh;

/** Glyphs stay apart, unless "merge", a plate or a model unites them. A text that draws nothing gives no solids. */
GLYPHMESH_API glyphmesh_status glyphmesh_build(glyphmesh_job* job, const glyphmesh_mesh** mesh);

typedef struct glyphmesh_file {
    const uint8_t* bytes;
    size_t size;
} glyphmesh_file;

/** The file that the tool writes for the same settings. `format` is its extension, such as "glb" or "stl". */
GLYPHMESH_API glyphmesh_status glyphmesh_encode(glyphmesh_job* job, const char* format, const glyphmesh_file** file);

/* ---- The mesh of the last run, which must be a build that succeeded ---- */

enum { GLYPHMESH_POSITION, GLYPHMESH_NORMAL, GLYPHMESH_UV };

/** Copies one attribute's floats to `size` bytes of the caller's, one vertex every `stride` bytes; 0 packs them. */
GLYPHMESH_API glyphmesh_status glyphmesh_copy_attribute(glyphmesh_job* job, int attribute, size_t stride, void* to,
                                                        size_t size);
/** Copies the indices to `size` bytes of the caller's. `index_size` is 2 or 4. */
GLYPHMESH_API glyphmesh_status glyphmesh_copy_indices(glyphmesh_job* job, size_t index_size, void* to, size_t size);
/** How many parts hang together. With "merge", that is how many pieces a printer would make. It takes about as long
 * as the build did, and is not changed by settings, fonts or texts that were given since. */
GLYPHMESH_API glyphmesh_status glyphmesh_count_loose_parts(glyphmesh_job* job, size_t* count);

/* NOLINTEND(modernize-use-using, modernize-redundant-void-arg) */
#ifdef __cplusplus
}
#endif

#endif
