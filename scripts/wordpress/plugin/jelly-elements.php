<?php
/**
 * Plugin Name: Jelly Elements
 * Description: Jelly toys to pull, cut and burst: the "Jelly toy" block, and the shortcodes [jelly-study], [jelly-press] and [jelly-cake].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace JellyElements;

defined('ABSPATH') || exit;

require __DIR__ . '/language.php';
require __DIR__ . '/assets.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/shortcodes.php';
require __DIR__ . '/block.php';

/** Reads a file that the build wrote. */
function read_json(string $file): array {
	return wp_json_file_decode(__DIR__ . "/$file", ['associative' => true]);
}

/** For each tag, the `attributes` and text `slots` that it takes, and the `css` that reserves its space. */
function elements(): array {
	static $elements;
	return $elements ??= read_json('elements.json');
}

add_action('init', __NAMESPACE__ . '\register_assets');
add_action('init', __NAMESPACE__ . '\register_shortcodes');
add_action('init', __NAMESPACE__ . '\register_block');
add_action('wp_enqueue_scripts', __NAMESPACE__ . '\reserve_space');
add_action('enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor');
