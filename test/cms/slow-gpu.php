<?php
// A must-use plug-in that keeps a software GPU's work small, by two attributes that the block has no setting for.

add_filter('render_block_jelly-elements/toy', fn($html) => preg_replace('/<jelly-\w+/', '$0 clock="manual" quality="low"', $html));
