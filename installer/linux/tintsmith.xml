<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tintsmith">
    <comment>Tintsmith project</comment>
    <icon name="tintsmith"/>
    <glob pattern="*.tintsmith"/>
  </mime-type>
</mime-info>
