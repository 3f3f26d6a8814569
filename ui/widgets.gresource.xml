<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/flopwise/Flopwise/ui">
    <file>flw-card-picker.ui</file>
    <file>flw-choice-item.ui</file>
    <file>flw-device-chooser.ui</file>
    <file>flw-history-row.ui</file>
    <file>flw-history-view.ui</file>
    <file>flw-note-row.ui</file>
  </gresource>
</gresources>
