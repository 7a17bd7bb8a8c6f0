adventure: adventure.yaml
steps:
  - choose: Reyes
  - choose: She
  - choose: An engineer
  - choose: Add a promise
  - expect: {says: She knows her mind}
  - choose: Admit
  - choose: Run to
  - choose: Visit the plant
  - choose: Ask her
  - choose: Take her hand
  - choose: Search the archive
  - choose: Walk the docks
  - choose: Climb
  - choose: Show the figures
  - choose: Produce
  - choose: Go home with
  - expect: {ending: window}
