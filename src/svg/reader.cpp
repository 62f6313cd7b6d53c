// Walks an SVG document as a renderer would, and keeps what it would fill.
#include "../job/drawing.hpp"

#ifdef GLYPHMESH_SVG

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "../job/words.hpp"
#include "ink.hpp"
#include "shapes.hpp"
#include "style.hpp"

namespace job::svg {

namespace {

// What an element takes over from its parent.
struct Context {
    Matrix to_page;  // to millimetres from the page's lower left corner, with y upward
    Point viewport;
    Style style;
    std::size_t depth = 0;
};

bool is_set(std::string_view value) { return !value.empty() && value != "none"; }
bool is_zero(std::string_view value) { return read_length(value, 1).value_or(1) <= 0; }

// `paint` is in lower case.
bool shows(std::string_view paint) {
    if (paint.starts_with('#')) {
        return !(paint.size() == 5 && paint.ends_with('0')) && !(paint.size() == 9 && paint.ends_with("00"));
    }
    const bool has_alpha =
        std::count(paint.begin(), paint.end(), ',') == 3 || paint.find('/') != std::string_view::npos;
    if ((paint.starts_with("rgb") || paint.starts_with("hsl")) && has_alpha) {
        const std::string_view alpha = paint.substr(paint.find_last_of(",/") + 1);
        return !is_zero(alpha.substr(0, alpha.find(')')));
    }
    return is_set(paint) && paint != "transparent";
}

// The "#id" of "url('#id')", or empty.
std::string_view reference_in(std::string_view paint) {
    if (!paint.starts_with("url(")) return {};
    const std::string_view inner = trimmed(paint.substr(4, paint.find(')') - 4));
    return inner.size() > 2 && (inner.front() == '"' || inner.front() == '\'') ? inner.substr(1, inner.size() - 2)
                                                                               : inner;
}

// The same for the usual spellings of one colour.
std::string colour_key(const std::string& paint) {
    const std::optional<gm::Colour> colour = paint == "currentcolor" ? gm::Colour{} : read_colour(paint);
    if (!colour) return paint;
    return "rgb(" + std::to_string(colour->red) + ',' + std::to_string(colour->green) + ',' +
           std::to_string(colour->blue) + ')';
}

class Reader {
public:
    explicit Reader(Document& document) : document_(document), sheet_(document) {}

    Drawing read() {
        const Point page = page_size();
        const double scale = 1 / pixels_per_millimetre;
        visit(document_.root(), {scaling(scale, -scale) * translation(0, -page.y), page, {}}, page);
        finish({page.x * scale, page.y * scale});
        return std::move(drawing_);
    }

private:
    // In pixels; 0 for a side that the file leaves open.
    Point page_size() {
        const Attributes root{document_, document_.root(), {}};
        const Point given = root.point("width", "height");
        const std::optional<Area> box = root.view_box();
        if (!box || (given.x > 0 && given.y > 0)) return given;
        const double scale = given.x > 0 ? given.x / box->width : given.y > 0 ? given.y / box->height : 1;
        return {box->width * scale, box->height * scale};
    }

    // `imposed` is the size that the page or a <use> gives a viewport, with 0 for a side that it leaves open.
    void visit(Element element, Context context, std::optional<Point> imposed = {}) {
        constexpr std::size_t work_per_visit = 64;
        if (++context.depth > limits::svg_depth) {
            document_.fail_at(element, "a <use> refers to itself, or elements nest more than 256 deep",
                              gm::ErrorCode::limit_exceeded);
        }
        if (!document_.spend(work_per_visit) || !document_.spend_on(element)) return;
        const std::string_view name = document_.name_of(element);
        const bool is_viewport = name == "svg" || (name == "symbol" && imposed);
        const bool is_group = name == "g" || name == "a" || name == "switch";
        const bool is_text = name == "text" || name == "flowRoot" || name == "foreignObject";
        if (!is_viewport && !is_group && !is_text && !is_shape(name) && name != "use" && name != "image") return;

        context.style = sheet_.style_of(element, context.style);
        const Style& style = context.style;
        if (style[Property::display] == "none" || is_zero(style[Property::opacity])) return;
        if (is_text || name == "image") return document_.leave_out(is_text ? "text" : "images");
        if (is_set(style[Property::clip_path])) document_.leave_out("clips");
        if (is_set(style[Property::mask])) document_.leave_out("masks");
        if (is_set(style[Property::filter])) document_.leave_out("filters");

        const Attributes attributes{document_, element, context.viewport};
        context.to_page = context.to_page * transform_of(attributes, style);
        if (is_shape(name)) return add_shape(attributes, context);
        if (name == "use") return visit_use(attributes, context);
        if (is_viewport) enter_viewport(attributes, imposed.value_or(Point{}), context);
        for (const Element child : element.children()) {
            if (name == "switch" && !is_choice(child)) continue;
            visit(child, context);
            if (name == "switch" || document_.problem()) break;
        }
    }

    // Whether a <switch> would take it, for a reader of English with no extensions.
    bool is_choice(Element child) {
        if (!document_.spend_on(child) || child.type() != pugi::node_element) return false;
        const std::string_view name = document_.name_of(child);
        if (name == "title" || name == "desc" || name == "metadata" || child.attribute("requiredExtensions"))
            return false;
        return std::string_view(child.attribute("systemLanguage").as_string("en")).find("en") != std::string_view::npos;
    }

    Matrix transform_of(const Attributes& attributes, const Style& style) {
        if (!is_set(style[Property::transform])) return {};
        const std::optional<Matrix> matrix = read_transform(style[Property::transform]);
        if (!matrix) document_.fail_at(attributes.element, "its transform cannot be read");
        const std::optional<Point> origin = read_origin(style[Property::transform_origin], attributes.viewport);
        const std::string_view box = style[Property::transform_box];
        if (!origin || (!box.empty() && box != "view-box")) document_.leave_out("the origins of some transforms");
        const auto [x, y] = origin.value_or(Point{});
        return translation(x, y) * matrix.value_or(Matrix{}) * translation(-x, -y);
    }

    void enter_viewport(const Attributes& attributes, Point imposed, Context& context) {
        const Point corner = attributes.element == document_.root() ? Point{} : attributes.point("x", "y");
        const Area area{corner.x, corner.y,
                        imposed.x > 0 ? imposed.x : attributes.across("width").value_or(context.viewport.x),
                        imposed.y > 0 ? imposed.y : attributes.down("height").value_or(context.viewport.y)};
        const Area box = attributes.view_box().value_or(Area{0, 0, area.width, area.height});
        const std::string_view aspect = attributes.element.attribute("preserveAspectRatio").value();
        const bool has_size = box.width > 0 && box.height > 0;
        context.to_page = context.to_page * (has_size ? fit(box, area, aspect) : translation(area.x, area.y));
        context.viewport = {box.width, box.height};
    }

    void visit_use(const Attributes& use, Context& context) {
        std::string_view reference = use.element.attribute("href").value();
        for (const pugi::xml_attribute attribute : use.element.attributes()) {
            if (reference.empty() && std::string_view(attribute.name()).ends_with(":href"))
                reference = attribute.value();
        }
        reference = trimmed(reference);
        const Element target = document_.find(reference);
        if (!target) return document_.leave_out(reference.starts_with('#') ? "a <use> of a missing id" : "other files");
        const auto [x, y] = use.point("x", "y");
        context.to_page = context.to_page * translation(x, y);
        visit(target, context, use.point("width", "height"));
    }

    void add_shape(const Attributes& shape, const Context& context) {
        const Style& style = context.style;
        if (style[Property::visibility] == "hidden" || style[Property::visibility] == "collapse") return;
        if (shows(lower_case(std::string(style[Property::stroke]))) && !is_zero(style[Property::stroke_width]) &&
            !is_zero(style[Property::stroke_opacity])) {
            document_.leave_out("strokes");
        }
        if (is_set(style[Property::marker])) document_.leave_out("markers");
        const std::string paint =
            style[Property::fill].empty() ? "#000" : lower_case(std::string(style[Property::fill]));
        if (!shows(paint) || is_zero(style[Property::fill_opacity])) return;
        const Element server = document_.find(reference_in(style[Property::fill]));
        if (!document_.spend_on(server)) return;
        if (document_.name_of(server) == "pattern") return document_.leave_out("images and patterns used as fills");

        Fill fill{outline_of(shape)};
        if (style[Property::fill_rule] == "evenodd") fill.rule = gm::FillRule::even_odd;
        if (fill.steps.size() < 2) return;
        if ((steps_ += fill.steps.size()) > limits::svg_steps) {
            document_.fail("the drawing has more than 1,048,576 lines and curves", gm::ErrorCode::limit_exceeded);
        }
        if (!map_points(fill.steps, context.to_page * scaling(1, -1))) {
            document_.fail_at(shape.element, "it lies too far from the page");
        }
        colours_.insert(colour_key(paint));
        drawing_.fills.push_back(std::move(fill));
    }

    // `page` is in millimetres.
    void finish(Point page) {
        if (document_.problem()) return;
        const Ink ink(drawing_);
        const std::string left_out = describe_left_out();
        if (const std::optional<Problem> problem = scale_to_em(drawing_)) {
            return document_.fail(problem->message + (left_out.empty() ? "" : "; " + left_out));
        }

        drawing_.has_unit = true;

        const auto warn = [this](std::string message) { drawing_.warnings.push_back({"svg", std::move(message)}); };
        const auto leaves = [](const Extent& extent, double side) {
            return extent.low < -0.01 * side || extent.high > 1.01 * side;
        };
        if (!left_out.empty()) warn(left_out);
        if (page.x > 0 && page.y > 0 && (leaves(ink.across, page.x) || leaves(ink.up, page.y))) {
            warn("some of the drawing lies off its page, and is kept");
        }
        if (colours_.size() > 1) {
            warn("the drawing's " + std::to_string(colours_.size()) +
                 " colours all count as solid: a white shape cuts no hole, and a background hides what is on it");
        }
    }

    [[nodiscard]] std::string describe_left_out() const {
        const std::set<std::string_view>& kinds = document_.left_out();
        std::string message;
        for (const std::string_view kind : kinds) {
            message.append(message.empty() ? "left out of the drawing: " : ", ").append(kind);
        }
        if (kinds.contains("strokes") || kinds.contains("text")) {
            message += "; to keep strokes or text, convert them to paths in the editor";
        }
        return message;
    }

    Document& document_;
    StyleSheet sheet_;
    Drawing drawing_;
    std::size_t steps_ = 0;
    std::set<std::string> colours_;
};

}  // namespace

}  // namespace job::svg

std::optional<job::Problem> job::read_svg(std::string_view bytes, Drawing& drawing) {
    svg::Document document(bytes);
    Drawing read = svg::Reader(document).read();
    if (!document.problem()) drawing = std::move(read);
    return document.problem();
}

#else

std::optional<job::Problem> job::read_svg(std::string_view /*bytes*/, Drawing& /*drawing*/) {
    return Problem{gm::ErrorCode::io_failed, "svg", "this build cannot read SVG; install pugixml and build it again"};
}

#endif
