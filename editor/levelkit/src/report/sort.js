// Sorts the table by the column whose heading is clicked. Empty cells go last either way.
for (const heading of document.querySelectorAll("th")) {
    heading.addEventListener("click", () => {
        const direction = heading.ariaSort === "ascending" ? -1 : 1;
        for (const other of document.querySelectorAll("th")) other.ariaSort = null;
        heading.ariaSort = direction === 1 ? "ascending" : "descending";

        /** @type {(row: HTMLTableRowElement) => string} */
        const text = (row) => row.cells[heading.cellIndex].textContent ?? "";
        /** @type {(a: string, b: string) => number} */
        const order = (a, b) => Number(a) - Number(b) || a.localeCompare(b, undefined, { numeric: true });
        const body = document.querySelector("tbody");
        const rows = [...(body?.rows ?? [])];
        rows.sort((a, b) => Number(!text(a)) - Number(!text(b)) || direction * order(text(a), text(b)));
        body?.append(...rows);
    });
}
