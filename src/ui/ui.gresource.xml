<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/underquill/Underquill">
    <file>style.css</file>
    <file>uq-canvas.ui</file>
    <file>uq-edit-page.ui</file>
    <file>uq-export-dialog.ui</file>
    <file>uq-gallery.ui</file>
    <file>uq-generate-page.ui</file>
    <file>uq-key-page.ui</file>
    <file>uq-menus.ui</file>
    <file>uq-notation-dialog.ui</file>
    <file>uq-palette.ui</file>
    <file>uq-property-sheet.ui</file>
    <file>uq-range-popover.ui</file>
    <file>uq-style-page.ui</file>
    <file>uq-toast.ui</file>
    <file>uq-window.ui</file>
  </gresource>
</gresources>
