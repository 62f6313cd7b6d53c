// Keeps the design's link in the address, so that Reload and Back work.

/** Safari allows a hundred changes of address in thirty seconds. */
const leastInterval = 400;

/** Holds the address and the link that is yet to replace it, in case the page is reloaded first. */
const pendingKey = 'glyphmesh-pending-link';

let pending: string | undefined;

/** A browser may refuse all storage, and an address that is very long. The page goes on without them. */
function unlessRefused<Result>(work: () => Result): Result | undefined {
    try {
        return work();
    } catch {
        return undefined;
    }
}

function setPending(link: string | undefined): void {
    pending = link;
    unlessRefused(() => sessionStorage.setItem(pendingKey, link ? `${location.hash} ${link}` : ''));
}

function flush(): void {
    if (pending !== undefined) unlessRefused(() => history.replaceState(null, '', pending));
    setPending(undefined);
}

/** At the page's start. */
export function firstLink(): string {
    const [address, link] = unlessRefused(() => sessionStorage.getItem(pendingKey))?.split(' ') ?? [];
    if (link && address === location.hash) history.replaceState(null, '', link);
    setPending(undefined);
    return location.hash;
}

/** For small edits, which Back passes over. */
export function replaceLink(link: string): void {
    if (pending === undefined) setTimeout(flush, leastInterval);
    setPending(link);
}

/** Back then leads to the link before. */
export function pushLink(link: string): void {
    flush();
    if (link !== location.hash) unlessRefused(() => history.pushState(null, '', link));
}

/** For Back, Forward and a link that is pasted. */
export function onLink(open: (link: string) => void): void {
    window.onpopstate = () => {
        setPending(undefined);
        open(location.hash);
    };
}
