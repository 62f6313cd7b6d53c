// The inputs from which svg_fuzz.cpp starts.
#include <string_view>

#include "seeds.hpp"

namespace fuzz {

void svg_seeds(Seeds& seeds) {
    constexpr std::string_view texts[] = {
        "M1 2L3 4H5V6Q7 8 9 0T1 2C1 2 3 4 5 6S7 8 9 0A1 2 30 1 0 4 5Z",
        "m.5.5-1e1,2E-1h1v1zq1 0 1 1t1 1c1 0 2 1 2 2s1 1 2 2a1e30 1e-30 0 012 0",
        R"~(<svg width="9mm" height="1in" viewBox="0 0 9 9" preserveAspectRatio="xMinYMax slice">
            <g transform="rotate(9 1 1) skewX(3) matrix(1 0 0 1 2 3)" transform-origin="top 5%" opacity=".5">
            <rect width="50%" height="2" rx="1" fill="rgba(0,0,0,1)"/><circle r="1" stroke="red"/><text/></g></svg>)~",
        R"~(<svg><style>/**/@import "a";g>.a,g #b.c{fill:none!important;fill-rule:evenodd}*{display:inherit}</style>
            <g><path class="a c" d="M0 0h1v1"/><polygon id="b" points="0,0 1,0 1,1" style="fill:url('#b')"/></g></svg>)~",
        R"~(<!DOCTYPE svg [<!ENTITY s "fill:#123;">]><svg><symbol id="a" viewBox="0 0 1 1"><switch>
            <ellipse rx="1" style="&s;"/></switch></symbol><use href="#a" x="1" width="2"/><use x:href="#b"/></svg>)~",
        R"~(<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#fff"/><path d="M1 1h5q2 0 2 3L2 7" fill="red"
            stroke="blue" stroke-dasharray="2 1 0" stroke-dashoffset="1" stroke-linecap="round" pathLength="20"
            stroke-linejoin="miter-clip" stroke-miterlimit="2" paint-order="stroke"/>
            <line x2="9" y2="5" stroke="hsl(9,90%,50%)" vector-effect="non-scaling-stroke"/></svg>)~",
        R"~(<svg><marker id="m" orient="auto-start-reverse" refX="1" viewBox="0 0 2 2" overflow="visible">
            <path d="M0 0l2 1-2 1z" fill="context-stroke"/></marker>
            <polyline points="0 0 5 0 5 5" fill="none" stroke="red" style="marker:url(#m)"/></svg>)~",
        R"~(<svg><clipPath id="c" clip-path="url(#d)"><circle r="4"/><use href="#r"/></clipPath>
            <clipPath id="d" clipPathUnits="objectBoundingBox"><rect id="r" width=".7" height="1"/></clipPath>
            <mask id="m"><rect width="9" height="9" fill="white"/><circle r="1"/></mask><svg width="6" height="3">
            <g clip-path="url(#c)" mask="url(#m)"><rect width="5" height="5" fill="teal"/></g></svg></svg>)~",
        R"~(<svg><linearGradient id="a" x2="50%" spreadMethod="reflect"><stop stop-color="red"/>
            <stop offset="1" stop-opacity=".5"/></linearGradient><radialGradient id="b" href="#a" fx=".2"
            gradientTransform="scale(2)"/><pattern id="p"/><filter id="f"><feOffset dx="1"/></filter>
            <rect width="4" height="4" fill="url(#a)" stroke="url(#b)" filter="url(#f)"/><image width="1"/>
            <circle r="2" fill="url(#p)" stroke="red" style="mix-blend-mode:multiply"/></svg>)~",
        R"~(<svg><style>:root{--c:red}@media screen{text:first-child,[x="1"]+path{fill:var(--c,blue)}}</style>
            <text x="1 9" y="9" dy="0 1" rotate="9" text-anchor="middle" style="font:italic bold 9px a,serif">L
            <tspan baseline-shift="super" text-decoration="underline">T</tspan></text><path id="p" d="M0 0q9 9 30 0"/>
            <text textLength="20"><textPath href="#p" startOffset="9%">Il</textPath></text></svg>)~"};
    for (const std::string_view text : texts) {
        const Data body{{text.begin(), text.end()}};
        seeds.add(body);
        if (!text.starts_with('<')) continue;
        seeds.add(body, {{Field::variant, 1}, {Field::relief, 0x2000}, {Field::bevel_size, 0x2000}});
        seeds.add(body, {{Field::call, 1}, {Field::plate, 0}});
    }
}

}  // namespace fuzz
