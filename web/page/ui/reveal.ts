/** Unfolds what hides a control, and moves the focus there. */
export function reveal(id: string): void {
    const control = document.getElementById(id);
    for (let fold = control?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
    control?.focus();
}
