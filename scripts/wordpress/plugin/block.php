<?php
// The "Jelly toy" block. It saves only a tag and its options, so WordPress has no markup to strip from an Author's post.

namespace JellyElements;

defined('ABSPATH') || exit;

const EDITOR = 'jelly-editor';

function render_block_toy(array $attributes): string {
	$tag = $attributes['tag'] ?? '';
	if (!isset(elements()[$tag])) return '';
	$toy = render_toy($tag, array_filter($attributes['options'], 'is_string'));
	return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), $toy);
}

function register_block(): void {
	$packages = ['wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element'];
	wp_register_script(EDITOR, url_of('editor.js'), $packages, null, true);
	wp_register_style(EDITOR, url_of('editor.css'), [], null);
	register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block_toy']);
}

/** Gives the editor's script its toys, and the scripts with which any of them can be previewed. */
function configure_editor(): void {
	$toys = array_map(fn(array $toy): array => ['poster' => url_of($toy['poster'])] + $toy, read_json('toys.json'));
	$scripts = array_map(__NAMESPACE__ . '\url_of', array_values(array_diff_key(scripts(), elements())));
	wp_add_inline_script(EDITOR, 'var jellyEditor = ' . wp_json_encode(compact('toys', 'scripts')) . ';', 'before');
}
