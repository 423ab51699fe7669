"""Times the plugin beside scikit-learn, on any Pelican site or a generated one."""
