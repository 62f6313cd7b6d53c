// The view, and the figures under it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lengthIn, shownLength } from '../design/numbers.js';
import { presets } from '../design/presets.js';
import type { Studio } from '../studio.js';
import { createModel } from '../view/model.js';
import { Stage } from '../view/stage.js';

type Shown = NonNullable<Studio['shown']>;

/** Its width, height and depth, without their unit. */
function measuresOf({ design, made: { mesh } }: Shown): string[] {
    return mesh.high.map((high, axis) => shownLength(high - mesh.low[axis], design.unit));
}

function draw(stage: Stage, shown: Shown): void {
    const { design, made } = shown;
    const { pose } = presets[design.preset];
    const bend = lengthIn(made.recipe[0].flags.bend) ?? 0;
    const mugRadius = (lengthIn(design.size.diameter) ?? 2 * bend) / 2;
    const labels = measuresOf(shown).map((measure) => `${measure} ${design.unit}`);
    if (bend && made.flatWidth) labels[0] = `${shownLength(made.flatWidth, design.unit)} ${design.unit} round it`;
    stage.show(createModel(made.mesh, pose, { bend, mugRadius }), pose, labels);
}

function Figures({ studio: { shown, outcome } }: { studio: Studio }) {
    const known = outcome && !outcome.value ? undefined : shown;
    const figures = [
        ['size', 'Size', known && `${measuresOf(known).join(' × ')} ${known.design.unit}`],
        ['parts', 'Parts', known?.made.looseParts.toLocaleString('en')],
        ['triangles', 'Triangles', known && (known.made.mesh.indices.length / 3).toLocaleString('en')],
    ];
    return (
        <dl>
            {figures.map(([id, label, figure]) => (
                <div key={id}>
                    <dt>{label}</dt>
                    <dd id={id}>{figure ?? '–'}</dd>
                </div>
            ))}
        </dl>
    );
}

export function Preview({ studio }: { studio: Studio }) {
    const { shown, outcome } = studio;
    const canvas = useRef<HTMLCanvasElement>(null);
    const marks = useRef<SVGSVGElement>(null);
    // Null if the browser has no WebGL.
    const [stage, setStage] = useState<Stage | null>();
    useLayoutEffect(() => {
        try {
            setStage(new Stage(canvas.current as HTMLCanvasElement, marks.current as SVGSVGElement));
        } catch {
            setStage(null);
        }
    }, []);
    useLayoutEffect(() => {
        if (stage && shown) draw(stage, shown);
    }, [stage, shown]);
    useLayoutEffect(() => stage?.resetView(), [stage, shown?.design.preset]);
    return (
        <section id="stage" aria-label="Preview" aria-busy={studio.isBusy}>
            <div id="scene" class={outcome && !outcome.value ? 'outdated' : ''}>
                <canvas
                    id="view"
                    ref={canvas}
                    tabIndex={0}
                    aria-label="The mesh. Drag or use the arrow keys to turn it, and + or - to zoom."
                />
                <svg id="marks" ref={marks} aria-hidden="true" />
                {stage === null && <p>The preview needs WebGL, which this browser lacks. Downloads still work.</p>}
            </div>
            <div id="figures">
                <Figures studio={studio} />
                <button type="button" class="quiet" onClick={() => stage?.resetView()}>
                    Reset view
                </button>
            </div>
        </section>
    );
}
