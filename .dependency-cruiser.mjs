export default {
  forbidden: [
    {
      name: "no-cycles",
      comment: "Files may import one another's types, but code imports run one way, dynamic ones included.",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: { includeOnly: "^src" },
};
