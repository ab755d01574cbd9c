(name: "Blank", passes: [], resources: [])
