/** The smallest snapshot that the server accepts. */
export const snapshotOf = (caption) => ({
  caption,
  figure: {
    title: 'T',
    source: '',
    x: { label: 'Tick', from: 0, to: 9 },
    panels: [],
    spans: [],
    changes: [],
    legend: [],
    findings: [],
  },
});
