import { render } from 'preact';
import { Files } from './files.js';
import { Studio } from './studio.js';
import { onDrop } from './transfers.js';
import { Page } from './ui/page.js';

const files = new Files();
await files.restore();
const studio = new Studio(files);
studio.onChange = () => render(<Page studio={studio} />, document.getElementById('page') as HTMLElement);
studio.onChange();

onDrop((dropped) => studio.openFiles(dropped));

// Also in a text box, whose own history would not know of a preset that changed its text.
document.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    if (event.target instanceof HTMLInputElement && event.target.type === 'search') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) studio.redo();
    else studio.undo();
};
