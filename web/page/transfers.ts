// What comes into the page and leaves it: chosen and dropped files, and downloads.

const fontTypes = '.ttf,.otf,.ttc,.otc,.woff,.woff2';
const accepted = { font: fontTypes, logo: '.svg', any: `${fontTypes},.svg` };

export function chooseFiles(kind: keyof typeof accepted, take: (files: File[]) => void): void {
    const chooser = document.getElementById('file') as HTMLInputElement;
    chooser.accept = accepted[kind];
    chooser.value = '';
    chooser.onchange = () => take([...(chooser.files ?? [])]);
    chooser.click();
}

/** For files that are dropped anywhere on the page. */
export function onDrop(take: (files: File[]) => void): void {
    const target = document.getElementById('drop-target') as HTMLElement;
    document.ondragover = (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        target.hidden = false;
    };
    target.ondragleave = () => {
        target.hidden = true;
    };
    document.ondrop = (event) => {
        target.hidden = true;
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        take([...event.dataTransfer.files]);
    };
}

export function save(file: Blob, name: string): void {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
