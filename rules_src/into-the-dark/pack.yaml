format: 2
id: into-the-dark
title: Into the Dark
summary: Tunnel fighting, with light and sight, hidden movement, traps and doors.
credit:
  author: Jeff Hogg
  work: Taking the Fight Out of the Streets and Into the Dark
  version: "1.1"
default_for: [darkness, hazards]
